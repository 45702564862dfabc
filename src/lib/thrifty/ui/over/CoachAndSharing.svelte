<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import { isUnseenDeal } from '$lib/thrifty/progress/record';
  import type { Ending } from '$lib/thrifty/session/state';
  import type { Coaching } from '$lib/thrifty/ui/coach/coaching.svelte';
  import Review from '$lib/thrifty/ui/coach/Review.svelte';
  import ReviewDialog from '$lib/thrifty/ui/coach/ReviewDialog.svelte';
  import { launch, racePlan } from '$lib/thrifty/ui/launch';
  import Earned from '$lib/thrifty/ui/progress/Earned.svelte';
  import ShareButton from '$lib/thrifty/ui/share/ShareButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { GHOST } from '$lib/ui/later-icons';

  interface Props {
    ending: Ending;
    coaching: Coaching;
    name: string;
    /** A booth run that still wants a name, which starting another game would leave without. */
    needsName: boolean;
  }

  let { ending, coaching, name, needsName }: Props = $props();

  const { record, plan } = $derived(ending);
  let isWholeGameOpen = $state(false);
</script>

<div class="more">
  <div class="actions">
    <ShareButton
      replay={record.replay}
      {name}
      canHandIn={isUnseenDeal(plan.origin) && !venue.policy.takesPrizeEntries}
    />
    {#if venue.policy.offersRetries && !needsName}
      <button
        class="button"
        onclick={() =>
          launch({ ...racePlan(coaching.game, 'Last try'), wholeGame: plan.wholeGame })}
      >
        <Icon d={GHOST} /> Race this run
      </button>
    {/if}
    {#if plan.wholeGame}
      <button class="button" onclick={() => (isWholeGameOpen = true)}>The other rounds</button>
    {/if}
  </div>
  {#if venue.policy.remembersPlayer}<Earned
      since={record.run.startedAt ?? record.run.endedAt}
    />{/if}
  {#if needsName && venue.policy.offersRetries}<p class="soft">
      Save your name first. Then “Last game” lets you retry a round.
    </p>{/if}
  <Review {coaching} wholeGame={plan.wholeGame} canRetry={!needsName} />
</div>

{#if isWholeGameOpen && plan.wholeGame}
  <ReviewDialog
    title="The whole game"
    replay={plan.wholeGame}
    onclose={() => (isWholeGameOpen = false)}
  />
{/if}

<style>
  .more {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    max-width: 52.5rem;
    margin: auto;
    padding: 0.6rem 0.75rem 1.5rem;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .actions > :global(.button) {
    flex: auto;
    padding: 0 0.5em;
  }
</style>
