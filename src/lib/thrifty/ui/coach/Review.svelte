<script lang="ts">
  import { formatList, formatPercent } from '$lib/core/format';
  import { venue } from '$lib/event/venue.svelte';
  import { scoreText } from '$lib/thrifty/mode-text';
  import { roundNumber, type Game } from '$lib/thrifty/rules/game';
  import { gameScore } from '$lib/thrifty/rules/score';
  import { COMBO_NAMES } from '$lib/thrifty/text';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import { launch, oneRoundOf, racePlan } from '$lib/thrifty/ui/launch';
  import { namingFor } from '$lib/thrifty/ui/naming';
  import Watch from '$lib/thrifty/ui/watch/Watch.svelte';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { AGAIN, GHOST, PLAY } from '$lib/ui/later-icons';
  import type { Coaching } from './coaching.svelte';
  import Fold from './Fold.svelte';
  import { lessonRound } from './lesson';
  import { roundAdvice } from './round-advice';
  import Timeline from './Timeline.svelte';

  interface Props {
    coaching: Coaching;
    /** The replay that a retried round came from. */
    wholeGame?: string;
    canRetry?: boolean;
  }

  let { coaching, wholeGame, canRetry = true }: Props = $props();

  const { game, par, percent, reviews } = $derived(coaching);
  const lesson = $derived(
    par && reviews.length === game.results.length
      ? lessonRound(reviews, game.results, par.results)
      : null
  );
  let watching = $state.raw<{ par: Game; own: Game } | null>(null);

  const naming = $derived(namingFor(game.round.rules));
  const shown = (score: number): string => scoreText(game.round.rules, score);

  function retry(best: Game, index: number): void {
    const plan = racePlan(oneRoundOf(best, index), { name: 'Par' });
    launch({ ...plan, origin: 'retry', wholeGame: wholeGame ?? coaching.replay });
  }

  const watchRound = (best: Game, index: number): unknown =>
    (watching = { par: oneRoundOf(best, index), own: oneRoundOf(game, index) });
</script>

{#snippet round(par: Game, index: number)}
  {const own = $derived(game.results[index])}
  {const best = $derived(par.results[index])}
  {const number = $derived(roundNumber(game.setup, index))}
  <section class="panel" aria-label="Round {number} against par">
    <h3>
      <span>Round {number}</span>
      <span class="you"><small>You</small> {shown(own.score)}</span>
      <span class="par"><small>Par</small> {shown(best.score)}</span>
    </h3>
    <div class="advice">
      {#if index === lesson}<span><Junie mood="sly" /></span>{/if}
      <p>{roundAdvice(reviews[index], own, best, naming)}</p>
    </div>
    {#if index !== lesson}<Timeline review={reviews[index]} {naming} />{/if}

    {#if best.combos.length > 0}
      <small class="soft">
        Par earned {formatList(best.combos.map((combo) => COMBO_NAMES[combo].name))}.
      </small>
    {/if}
    <div class="actions">
      {#if venue.policy.offersReplays}
        <button
          class="button"
          aria-label="Watch par in round {number}"
          onclick={() => watchRound(par, index)}
        >
          <Icon d={PLAY} /> Watch par
        </button>
      {/if}
      {#if canRetry && venue.policy.offersRetries}
        <button class="button" aria-label="Retry round {number}" onclick={() => retry(par, index)}>
          <Icon d={AGAIN} /> Retry round
        </button>
      {/if}
    </div>
    {#if index === lesson}<Fold title="What fell in this round">
        <Timeline review={reviews[index]} {naming} />
      </Fold>{/if}
  </section>
{/snippet}

<section class="review" aria-label="Coach" aria-busy={lesson === null && !coaching.failed}>
  {#if coaching.failed}
    <p class="problem" role="alert">The coach could not start. Your score is not affected.</p>
    <button class="button" onclick={() => (coaching.failed = false)}>Try the coach again</button>
  {:else if !par || lesson === null}
    <p class="soft">The coach is searching this deal…</p>
  {:else}
    <p class="label">Your most useful lesson</p>
    {@render round(par, lesson)}
    <small class="soft">Par is the best run that the coach found on the same deal.</small>
    <Fold title="The whole game against par">
      <div class="rounds">
        <header>
          <h2><b>{formatPercent((percent ?? 0) / 100)}</b> of par</h2>
          <p class="soft">
            Your result: {shown(gameScore(game.results))}. Par is
            <strong>{shown(gameScore(par.results))}</strong>: the best run found on the same deal,
            knowing all that will fall.
            {#if game.round.rules.endsOnFailure}It plays only the rounds that you reached.{/if}
          </p>
          <div class="actions">
            {#if venue.policy.offersReplays}
              <button class="button" onclick={() => (watching = { par, own: game })}>
                <Icon d={PLAY} /> Watch par
              </button>
            {/if}
            {#if canRetry && venue.policy.offersRetries}
              <button
                class="button"
                onclick={() => launch({ ...racePlan(par, { name: 'Par' }), setup: game.setup })}
              >
                <Icon d={GHOST} /> Race par
              </button>
            {/if}
          </div>
        </header>
        {#each game.results.keys() as index (index)}
          {#if index !== lesson}{@render round(par, index)}{/if}
        {/each}
      </div>
    </Fold>
  {/if}
</section>

{#if watching}
  <FullScreen label="Par" onclose={() => (watching = null)}>
    <Watch
      game={watching.par}
      playerName="Par"
      ghost={{ name: 'You', inputs: watching.own.inputs }}
      canRace={canRetry}
      onclose={() => (watching = null)}
    />
  </FullScreen>
{/if}

<style>
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    text-align: left;
  }
  .label {
    color: var(--gold);
  }
  .rounds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.7rem;
  }
  header,
  .panel {
    display: flex;
    flex-direction: column;
    gap: 0.55rem;
    padding: 0.75rem;
  }
  header {
    justify-content: start;
  }
  h2 {
    font-size: 1.5rem;
  }
  h2 b {
    color: var(--gold);
    font-size: 3rem;
  }
  h3 {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.8rem;
    font-size: 1.1rem;
    white-space: nowrap;
  }
  h3 span:first-child {
    flex: 1;
  }
  h3 small {
    font-size: max(12px, 0.7rem);
    text-transform: uppercase;
  }
  .advice {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  .advice span {
    flex: 0 0 min(4.5rem, 20vw);
  }
  .you {
    color: #8fdcff;
  }
  .par {
    color: var(--gold);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .panel .actions {
    margin-top: auto;
  }
  .actions .button {
    flex: 1;
    min-width: fit-content;
    padding: 0 0.4em;
  }
</style>
