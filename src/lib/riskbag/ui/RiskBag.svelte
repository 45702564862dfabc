<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { newId, newSeed } from '$lib/device/identity';
  import { testHook } from '$lib/device/test-hook';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import type { Entrant } from '$lib/riskbag/rules/match';
  import { startMatch } from '$lib/riskbag/rules/referee';
  import { forgetMatch, keepMatch, savedMatch } from '$lib/riskbag/table/saved';
  import Lobby from './Lobby.svelte';
  import LocalMatch from './LocalMatch.svelte';
  import './riskbag.css';

  /** Long enough to watch seven others take their turns. */
  const MATCH_IDLE_SECONDS = 90;
  let saved = $state.raw(savedMatch());

  function start(entrants: Entrant[], overclock: boolean): void {
    const isShared = entrants.filter(({ bot }) => !bot).length > 1;
    const match = startMatch(
      entrants,
      { overclock, isShared, isTimed: false },
      { now: 0, seed: newSeed() }
    );
    saved = { id: newId(), match, clock: 0 };
    keepMatch(saved);
  }

  function clearTable(): void {
    saved = null;
    forgetMatch();
  }

  // The next visitor must not sit down at the last one's match. A reload runs no clean-up, and so keeps it.
  $effect(() => () => venue.isBooth && forgetMatch());
</script>

<main class="riskbag">
  {#if saved}
    {const { seats, settings } = $derived(saved.match)}
    {#key saved.id}
      <LocalMatch
        {saved}
        speed={testHook.speed}
        onrematch={() => start(seats, settings.overclock)}
        onlobby={clearTable}
      />
    {/key}
  {:else}
    <Lobby onstart={start} />
  {/if}
  <IdleReset onreset={() => goto(resolve('/'))} atLeastSeconds={saved ? MATCH_IDLE_SECONDS : 0} />
</main>
