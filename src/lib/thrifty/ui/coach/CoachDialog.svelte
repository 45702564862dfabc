<!-- The coach for the game that has just ended, with the rest of what there is to say about it. -->
<script lang="ts">
  import { plural } from '$lib/core/format';
  import { venue } from '$lib/event/venue.svelte';
  import { gameScore } from '$lib/thrifty/rules/score';
  import { isMatch } from '$lib/thrifty/rules/showdown/match';
  import { launch, racePlan } from '$lib/thrifty/ui/launch';
  import RankBadge from '$lib/thrifty/ui/over/RankBadge.svelte';
  import RoundsChart from '$lib/thrifty/ui/over/RoundsChart.svelte';
  import Earned, { earnedSince } from '$lib/thrifty/ui/progress/Earned.svelte';
  import MatchReview from '$lib/thrifty/ui/showdown/MatchReview.svelte';
  import type { Names } from '$lib/thrifty/ui/showdown/names';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { GHOST } from '$lib/ui/later-icons';
  import type { Coaching } from './coaching.svelte';
  import Fold from './Fold.svelte';
  import Review from './Review.svelte';
  import ReviewDialog from './ReviewDialog.svelte';

  interface Props {
    coaching: Coaching;
    /** Of the two sides, in Showdown. */
    names: Names;
    /** When the game began. */
    since: number;
    /** The replay that a retried round came from. */
    wholeGame?: string;
    /** A booth run that still wants a name, which starting another game would leave without. */
    needsName: boolean;
    onclose: () => void;
  }

  let { coaching, names, since, wholeGame, needsName, onclose }: Props = $props();

  const { game } = $derived(coaching);
  const earnedCount = $derived(earnedSince(since).length);
  let isWholeGameOpen = $state(false);
</script>

<Dialog title="Coach" {onclose} wide>
  <div class="parts">
    {#if isMatch(game)}
      <MatchReview match={game} {names} />
    {:else}
      <Review {coaching} {wholeGame} canRetry={!needsName} />
      <Fold title="Your rank and rounds">
        <RankBadge score={gameScore(game.results)} setup={game.setup} />
        <RoundsChart results={game.results} setup={game.setup} />
        {#if venue.policy.offersRetries && !needsName}
          <button
            class="button"
            onclick={() => launch({ ...racePlan(game, { role: 'lastTry' }), wholeGame })}
          >
            <Icon d={GHOST} /> Race this run
          </button>
        {/if}
      </Fold>
    {/if}
    {#if earnedCount > 0}
      <Fold title={plural(earnedCount, ['# new achievement', '# new achievements'])}>
        <Earned {since} />
      </Fold>
    {/if}
    {#if wholeGame}
      <button class="button" onclick={() => (isWholeGameOpen = true)}>The other rounds</button>
    {/if}
    {#if needsName && venue.policy.offersRetries && !isMatch(game)}
      <p class="soft">Save your name first. Then “Last game” lets you retry a round.</p>
    {/if}
  </div>
</Dialog>

{#if isWholeGameOpen && wholeGame}
  <ReviewDialog
    title="The whole game"
    replay={wholeGame}
    onclose={() => (isWholeGameOpen = false)}
  />
{/if}

<style>
  .parts {
    --chart: 4rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
</style>
