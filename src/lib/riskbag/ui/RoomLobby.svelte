<script lang="ts">
  import { resolve } from '$app/paths';
  import { hub } from '$lib/net/hub.svelte';
  import { TEMPERAMENTS } from '$lib/riskbag/rules/match';
  import type { RoomAction, RoomView } from '$lib/riskbag/rules/room';
  import { RULES } from '$lib/riskbag/rules/tuning';
  import { TEMPERAMENT_NAMES } from '$lib/riskbag/text';
  import CopyText from '$lib/ui/CopyText.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { CLOSE } from '$lib/ui/later-icons';
  import QrCode from '$lib/ui/QrCode.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import Hacker from './Hacker.svelte';

  interface Props {
    room: RoomView;
    /** The hub that holds the room. */
    address: string;
    act: (action: RoomAction) => Promise<string | null>;
    onleave: () => void;
  }

  let { room, address, act, onleave }: Props = $props();

  const { code, members, you, overclock } = $derived(room);
  const isReady = $derived(members.some((member) => member.id === you && member.isReady));
  const isHost = $derived(members.find(({ bot }) => !bot)?.id === you);
  const link = $derived.by(() => {
    const query = new URLSearchParams({
      room: code,
      ...(address !== hub.builtIn && { hub: address })
    });
    return `${new URL(resolve('/riskbag/'), location.href).href}?${query}`;
  });
  let problem = $state('');

  async function ask(action: RoomAction): Promise<void> {
    problem = (await act(action)) ?? '';
  }
</script>

<div class="screen">
  <div class="page stack">
    <header class="row">
      <div class="stack grow">
        <h1><span class="label">Room code</span> <span class="neon">{code}</span></h1>
        <CopyText label="Room link" text={link} action="Share link" shares isCompact />
      </div>
      <div class="code"><QrCode text={link} label="Room QR code" /></div>
    </header>
    <ol class="stack" aria-label="In the room">
      {#each members as { id, name, bot, isReady: isSet }, at (id)}
        <li class="row">
          <Hacker seat={at} isBot={!!bot} />
          <b class="grow"><bdi>{name}</bdi>{id === you ? ' (you)' : ''}</b>
          <span class={['label', { ready: isSet }]}>
            {bot ? `${TEMPERAMENT_NAMES[bot]} bot` : isSet ? 'Ready' : 'Not ready'}
          </span>
          {#if id !== you && (bot || isHost || (isReady && !isSet))}
            <button
              class="button icon"
              aria-label="Remove {name}"
              onclick={() => ask({ type: 'remove', id })}
            >
              <Icon d={CLOSE} />
            </button>
          {/if}
        </li>
      {/each}
    </ol>
    {#if members.length < RULES.maxPlayers}
      <div class="row" role="group" aria-label="Add a bot">
        {#each TEMPERAMENTS as bot (bot)}
          <button class="button grow bot" onclick={() => ask({ type: 'addBot', bot })}>
            + {TEMPERAMENT_NAMES[bot]} bot
          </button>
        {/each}
      </div>
    {/if}
    {#if isHost}<Toggle
        label="Overclock"
        checked={overclock}
        onchange={(on) => ask({ type: 'overclock', overclock: on })}
      />
    {:else}<p class="soft">Overclock is {overclock ? 'on' : 'off'}.</p>{/if}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button
      class={['button', { go: !isReady }]}
      onclick={() => ask({ type: 'ready', isReady: !isReady })}
    >
      {isReady ? 'Not ready after all' : 'Ready'}
    </button>
    <p class="soft">The match starts when {RULES.minPlayers} or more are here and all are ready.</p>
    <button class="button" onclick={onleave}>Leave the room</button>
  </div>
</div>

<style>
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
  .go {
    min-height: 3.2rem;
    font-size: 1.4rem;
  }
</style>
