<script lang="ts">
  import type { Snippet } from 'svelte';
  import { newId } from '$lib/device/identity';
  import { preferences } from '$lib/device/preferences';
  import LegalLink from '$lib/event/legal/LegalLink.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { quickLineUp, unnamedPlayer } from '$lib/riskbag/rules/line-up';
  import type { Entrant } from '$lib/riskbag/rules/match';
  import type { Ruleset } from '$lib/riskbag/rules/ruleset';
  import { botStyleName, playerName } from '$lib/riskbag/text/names';
  import { holdBack } from '$lib/ui/back-step';
  import Avatar from './Avatar.svelte';
  import Extra from './Extra.svelte';
  import LobbyHeader from './LobbyHeader.svelte';

  interface Props {
    /** The rules of the match that it starts. */
    rules: Ruleset;
    onquick: (entrants: Entrant[]) => void;
    onstart: (entrants: Entrant[], overclock: boolean) => void;
    children?: Snippet;
  }

  let { rules, onquick, onstart, children }: Props = $props();

  const usual = quickLineUp(venue.policy.remembersPlayer ? preferences.current.name : '', newId);
  const quick = usual.map((entrant) => ({ ...entrant, name: entrant.name || unnamedPlayer(0) }));
  let isChoosing = $state(false);
  let isHistoryOpen = $state(false);

  $effect(() => (isChoosing ? holdBack(() => (isChoosing = false)) : undefined));
</script>

<div class="screen">
  <div class="page stack">
    <LobbyHeader {rules} />
    {#if isChoosing}
      <Extra>{#snippet children({ LineUp })}<LineUp {rules} {usual} {onstart} />{/snippet}</Extra>
      <button class="button" onclick={() => (isChoosing = false)}>Cancel</button>
    {:else}
      <ul aria-label="Who plays a quick match">
        {#each quick as { id, name, bot }, seat (id)}
          <li class="panel">
            <span><Avatar look={seat} {bot} /></span>
            <bdi class="display">{playerName(name)}</bdi>
            <small class="soft">{bot ? botStyleName(bot) : 'You'}</small>
          </li>
        {/each}
      </ul>
      <button class="button go" onclick={() => onquick(quick)}>Quick match</button>
      <button class="button" onclick={() => (isChoosing = true)}>Choose the players</button>
      {@render children?.()}
      {#if venue.policy.remembersPlayer}
        <button class="button" onclick={() => (isHistoryOpen = true)}>Match history</button>
      {/if}
    {/if}
    <LegalLink />
  </div>
</div>

{#if isHistoryOpen}
  <Extra>
    {#snippet children({ HistoryDialog })}<HistoryDialog
        onclose={() => (isHistoryOpen = false)}
      />{/snippet}
  </Extra>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
    margin: 0.6rem 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.6rem 0.2rem;
    overflow-wrap: anywhere;
    text-align: center;
  }
  li span {
    font-size: min(2.4rem, 11vw);
    line-height: 1;
  }
  .go {
    min-height: 4rem;
    font-size: 1.6rem;
    text-transform: uppercase;
  }
</style>
