<!-- Asks before it shows a replay of a daily deal that the player could still play for a score. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { dayOfDeal } from '$lib/thrifty/progress/daily';
  import { playerProgress, today } from '$lib/thrifty/ui/progress/player-progress.svelte';
  import ErrorScreen from '$lib/ui/ErrorScreen.svelte';
  import { hasTryLeft, playDaily } from './daily-plan';
  import { isDealSeen, markDealSeen } from './seen-deals';

  let { seed, children }: { seed: number; children: Snippet } = $props();

  const day =
    dayOfDeal(
      untrack(() => seed),
      Date.now()
    ) ?? '';
  const matters = venue.policy.remembersPlayer && day >= today();
  const hasScore = (playerProgress.current.dailies[day]?.score ?? null) !== null;
  let isAsking = $state(matters && !hasScore && !isDealSeen(day));

  function watch(): void {
    markDealSeen(day);
    isAsking = false;
  }
</script>

{#if isAsking}
  <ErrorScreen
    title={day === today() ? 'This is today’s daily deal' : 'This is a coming daily deal'}
  >
    Only a first try on an unseen deal counts. If you watch this run now, your own try at it will be
    practice.
    {#snippet actions()}
      {#if day === today() && hasTryLeft(day)}<button
          class="button go"
          onclick={() => playDaily(day)}
        >
          Play it first
        </button>{/if}
      <button class="button" onclick={watch}>Watch anyway</button>
    {/snippet}
  </ErrorScreen>
{:else}
  {@render children()}
{/if}
