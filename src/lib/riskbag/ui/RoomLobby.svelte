<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Problem } from '$lib/core/errors/error';
  import { explain } from '$lib/riskbag/ui/explain';
  import { hub } from '$lib/net/hub.svelte';
  import { BOT_STYLES, lookOf } from '$lib/riskbag/rules/match';
  import { isHost, mayRemove } from '$lib/riskbag/rules/members';
  import type { RoomAction, RoomView } from '$lib/riskbag/rules/room';
  import { rulesOfVersion } from '$lib/riskbag/rules/rules-of';
  import { botLabel } from '$lib/riskbag/text/names';
  import { overclockHelp } from '$lib/riskbag/text/overclock';
  import CopyText from '$lib/ui/CopyText.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACK, CLOSE } from '$lib/ui/later-icons';
  import QrCode from '$lib/ui/QrCode.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import Avatar from './Avatar.svelte';
  import { keepPlaces } from './keep-places';

  interface Props {
    room: RoomView;
    /** The hub that holds the room. */
    address: string;
    act: (action: RoomAction) => Promise<Problem | null>;
    onleave: () => void;
  }

  let { room, address, act, onleave }: Props = $props();

  const DOUBLE_TAP_MS = 500;
  const { code, members, you, overclock } = $derived(room);
  const rules = $derived(rulesOfVersion(room.rulesVersion));
  const isReady = $derived(members.some((member) => member.id === you && member.isReady));
  const link = $derived.by(() => {
    const query = new URLSearchParams({
      room: code,
      ...(address !== hub.builtIn && { hub: address })
    });
    return `${new URL(resolve('/riskbag/'), location.href).href}?${query}`;
  });
  let lastRows: (string | null)[] = [];
  const rows = $derived.by(() => {
    const ids = members.map(({ id }) => id);
    lastRows = keepPlaces(lastRows, ids);
    return lastRows;
  });
  let problem = $state.raw<Problem | null>(null);

  async function ask(action: RoomAction): Promise<void> {
    problem = await act(action);
  }

  let toggledAt = -Infinity;

  /** The hub can answer between the halves of a double tap, and the second would then undo the first. */
  function toggleReady({ timeStamp }: MouseEvent): void {
    if (timeStamp - toggledAt < DOUBLE_TAP_MS) return;
    toggledAt = timeStamp;
    void ask({ type: 'ready', isReady: !isReady });
  }
</script>

{#snippet memberRow({ id, name, bot, isReady }: RoomView['members'][number], seat: number)}
  <li class="row">
    <Avatar look={lookOf(members, seat)} {bot} />
    <b class="grow">
      {#if id === you}<bdi>{name}</bdi> (you){:else}<bdi>{name}</bdi>{/if}
    </b>
    <span class={['label', { ready: isReady }]}>
      {bot ? botLabel(bot) : isReady ? 'Ready' : 'Not ready'}
    </span>
    {#if id !== you && mayRemove(members, you, id)}
      <button
        class="button icon"
        aria-label="Remove {name}"
        onclick={() => ask({ type: 'remove', id })}
      >
        <Icon d={CLOSE} />
      </button>
    {/if}
  </li>
{/snippet}

<div class="screen">
  <div class="page stack">
    <nav class="row">
      <button class="button" onclick={onleave}><Icon d={BACK} /> Leave the room</button>
    </nav>
    <header class="row">
      <div class="stack grow">
        <h1><span class="label">Room code</span> <span class="neon">{code}</span></h1>
        <CopyText label="Room link" text={link} action="Share link" shares isCompact />
      </div>
      <div class="code"><QrCode text={link} label="Room QR code" /></div>
    </header>
    <button class={['button ready-button', { go: !isReady }]} onclick={toggleReady}>
      {isReady ? 'Not ready after all' : 'Ready'}
    </button>
    <p class="soft">
      The match starts when at least {rules.minPlayers} players are here and everyone is ready.
    </p>
    {#if isHost(members, you)}<Toggle
        label="Overclock"
        help={overclockHelp(rules)}
        checked={overclock}
        onchange={(on) => ask({ type: 'overclock', overclock: on })}
      />
    {:else}<p class="soft">
        {overclock ? 'Overclock is on.' : 'Overclock is off.'}
        {overclockHelp(rules)}
      </p>{/if}
    <div class="row" role="group" aria-label="Add a bot">
      {#each BOT_STYLES as bot (bot)}
        <button
          class="button grow bot"
          disabled={members.length >= rules.maxPlayers}
          onclick={() => ask({ type: 'addBot', bot })}
        >
          + {botLabel(bot)}
        </button>
      {/each}
    </div>
    <!-- People come and go at any moment, so the list is last and no row ever moves. -->
    <ol class="stack" aria-label="In the room">
      {#each rows as id, row (id ?? row)}
        {const at = $derived(members.findIndex((member) => member.id === id))}
        {#if at < 0}<li class="row soft" aria-hidden="true">Empty seat</li>
        {:else}{@render memberRow(members[at], at)}{/if}
      {/each}
    </ol>
    {#if problem}<p class="problem panel" role="alert">{explain(problem)}</p>{/if}
  </div>
</div>

<style>
  /* A centred page would move up as the list grows. */
  div.screen > .page {
    margin-top: 0;
  }
  .problem {
    position: sticky;
    bottom: 0.5rem;
    padding: 0.5rem 0.75rem;
  }
  h1 {
    display: grid;
    font-size: 2.6rem;
    letter-spacing: 0.06em;
  }
  .code {
    width: 8.5rem;
  }
  ol.stack {
    gap: 0.1rem;
  }
  li {
    min-height: var(--target);
  }
  .ready {
    color: var(--neon);
  }
  .bot {
    padding: 0;
    font-size: 0.85rem;
  }
  .ready-button {
    min-height: 3.2rem;
    font-size: 1.4rem;
  }
</style>
