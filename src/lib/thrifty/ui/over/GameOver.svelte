<script lang="ts">
  import { plural } from '$lib/core/format';
  import { onMount, untrack } from 'svelte';
  import { tidyName } from '$lib/core/names';
  import { preferences } from '$lib/device/preferences';
  import { playNotes } from '$lib/device/sound';
  import CallToAction from '$lib/event/CallToAction.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { BOARD_SIZE } from '$lib/thrifty/boards/board';
  import { dayOfDeal, streakOn } from '$lib/thrifty/progress/daily';
  import { isUnseenDeal } from '$lib/thrifty/progress/record';
  import { isRankable } from '$lib/thrifty/rules/facts';
  import { isMatch } from '$lib/thrifty/rules/showdown/match';
  import { currentScope, LiveBoard } from '$lib/thrifty/runs/live-board.svelte';
  import type { Ending, NameDraft, Plan } from '$lib/thrifty/session/state';
  import CoachDialog from '$lib/thrifty/ui/coach/CoachDialog.svelte';
  import { Coaching } from '$lib/thrifty/ui/coach/coaching.svelte';
  import DailyGrid from '$lib/thrifty/ui/daily/DailyGrid.svelte';
  import { dailyResult } from '$lib/thrifty/ui/daily/daily-result';
  import { againPlan } from '$lib/thrifty/ui/launch';
  import { GAME_OVER_SOUND } from '$lib/thrifty/ui/play/sounds';
  import { earnedSince } from '$lib/thrifty/ui/progress/Earned.svelte';
  import { notePar } from '$lib/thrifty/ui/progress/note-game';
  import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';
  import ShareButton from '$lib/thrifty/ui/share/ShareButton.svelte';
  import { matchHeading, scoreParts } from '$lib/thrifty/ui/showdown/match-heading';
  import MatchTip from '$lib/thrifty/ui/showdown/MatchTip.svelte';
  import { namesIn } from '$lib/thrifty/ui/showdown/names';
  import SpendingLines from '$lib/thrifty/ui/showdown/SpendingLines.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { AGAIN, HOME } from '$lib/ui/later-icons';
  import { adviceOn, moodAfter } from './advice';
  import GoalCard from './GoalCard.svelte';
  import { InputGuard } from './input-guard.svelte';
  import NameEntry from './NameEntry.svelte';
  import ScoreHeading from './ScoreHeading.svelte';
  import Tip from './Tip.svelte';
  import { captionOf, featOf, goalOf, headingOf } from './wording';

  interface Props {
    ending: Ending;
    onsave: (draft: NameDraft) => Promise<void>;
    ondraft: (draft: NameDraft) => void;
    onplay?: (plan: Plan) => void;
    onback: () => void;
  }

  let { ending, onsave, ondraft, onplay, onback }: Props = $props();

  const { plan, results } = $derived(ending);
  const { run, replay } = $derived(ending.record);
  const coaching = new Coaching(untrack(() => replay));
  const match = isMatch(coaching.game) ? coaching.game : null;
  const names = $derived(namesIn(plan.setup, { recording: plan.rival?.name }));
  const inputGuard = new InputGuard();
  let typedName = $state('');
  let isCoachOpen = $state(false);

  const takesName = $derived(plan.origin === 'fresh' && isRankable(run));
  const knownName = $derived(
    run.name || (venue.policy.remembersPlayer ? preferences.current.name : '')
  );
  const dailyDay = $derived(
    plan.origin === 'daily' ? dayOfDeal(plan.setup.seed, run.endedAt) : undefined
  );
  const daily = $derived(dailyDay ? dailyResult(dailyDay, coaching) : null);
  /** The daily's streak achievements are earned as it starts. */
  const since = $derived(run.startedAt ?? run.endedAt);

  const today = new LiveBoard(() => ({
    period: 'day',
    limit: BOARD_SIZE,
    scope: { ...currentScope(), ruleset: run.ruleset },
    ownRunId: run.id
  }));
  const board = $derived(today.unreadable ? null : today.board);
  const personalBest = $derived(
    venue.policy.remembersPlayer ? playerProgress.current.bests[run.ruleset]?.score : undefined
  );
  const feat = $derived(featOf(ending, board));
  const goal = $derived(
    takesName && !today.board ? null : goalOf(ending, { board, name: knownName, personalBest })
  );

  function noteDraft(draft: NameDraft): void {
    typedName = tidyName(draft.name);
    ondraft(draft);
  }

  $effect(() => {
    const { percent } = coaching;
    if (percent !== null) untrack(() => notePar(plan, percent));
  });

  onMount(() => playNotes(GAME_OVER_SOUND));
</script>

<div class="screen">
  <div
    class={['over', { shut: !inputGuard.isOpen, crowded: takesName && !!(venue.event || match) }]}
  >
    <div class="result">
      {#if match}
        <ScoreHeading
          {...matchHeading(match, names)}
          caption={takesName ? (feat ?? scoreParts(match)) : captionOf(ending)}
        />
      {:else}
        <ScoreHeading
          label={feat ?? headingOf(ending)}
          isFeat={feat !== null}
          score={isRankable(run) ? run.score : /* @wc-context: a run */ 'Failed'}
          caption={dailyDay
            ? plural(streakOn(playerProgress.current.dailies, dailyDay), [
                'Daily deal: #-day streak',
                'Daily deal: #-day streak'
              ])
            : captionOf(ending)}
        />
      {/if}
      {#if !match || takesName}<GoalCard {goal} />{/if}
    </div>
    <div class="name">
      {#if takesName}
        <NameEntry
          {run}
          isOpen={inputGuard.isOpen}
          canGoAgain={!!onplay}
          {onsave}
          ondraft={noteDraft}
        />
      {:else if dailyDay}<DailyGrid result={daily} hasFailed={coaching.failed} />
      {:else if plan.origin !== 'fresh' && !match}
        <p class="soft">Races and retries are on no board.</p>
      {/if}
      {#if match && !(takesName && venue.policy.takesPrizeEntries)}
        <div class={{ optional: takesName }}>
          <SpendingLines rules={match.round.rules} results={match.results} {names} />
        </div>
      {/if}
    </div>
    <div class="aside" inert={!inputGuard.isOpen}>
      {#if match}
        <MatchTip
          {match}
          {names}
          earned={earnedSince(since).length}
          oncoach={() => (isCoachOpen = true)}
        />
      {:else}
        <Tip
          text={adviceOn(results, plan.setup)}
          mood={moodAfter(results)}
          earned={earnedSince(since).length}
          oncoach={() => (isCoachOpen = true)}
        />
      {/if}
      <CallToAction />
    </div>
    <footer>
      {#if onplay}
        <button
          class={['button again', takesName ? 'primary' : 'go']}
          disabled={!inputGuard.isOpen}
          onclick={() => onplay(againPlan(plan))}
        >
          <Icon d={AGAIN} /> Go again
        </button>
      {/if}
      <ShareButton
        {replay}
        name={typedName || knownName}
        canHandIn={isUnseenDeal(plan.origin) && !venue.policy.takesPrizeEntries}
        {daily}
        disabled={!inputGuard.isOpen}
      />
      <button class="button" disabled={!inputGuard.isOpen} onclick={onback}>
        <Icon d={HOME} /> Home
      </button>
    </footer>
  </div>
</div>

{#if isCoachOpen}
  <CoachDialog
    {coaching}
    {since}
    {names}
    wholeGame={plan.wholeGame}
    needsName={takesName && run.venue === 'booth'}
    onclose={() => (isCoachOpen = false)}
  />
{/if}

<style>
  .over {
    --score-size: min(5rem, 21vw);
    --goal-size: 1.15rem;
    --tip-size: 0.95rem;
    --note-size: 0.85rem;
    --gap: 0.7rem;
    display: grid;
    grid-template-columns: minmax(0, 22rem);
    place-content: space-evenly center;
    gap: var(--gap);
    min-height: 100%;
    padding: 0.4rem 0.75rem;
    text-align: center;
  }
  /* A disabled control would swallow the tap that has to keep the screen shut. */
  .shut {
    pointer-events: none;
  }
  .aside {
    --code-size: min(5.6rem, 21 * var(--vh));
  }
  .result,
  .aside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  /* The coach has these lines too, so they give way to the name's fields. */
  .optional {
    margin-top: var(--gap);
  }
  @media (max-height: 620px) {
    .optional {
      display: none;
    }
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  footer > :global(.button) {
    flex: auto;
    padding: 0 0.4em;
  }
  .over:not(.crowded) .again {
    flex-basis: 100%;
    min-height: max(44px, 3.5rem);
    font-size: 1.5rem;
  }
  /* An event adds a claim code, contact fields and the organiser's own line. */
  .crowded {
    --score-size: clamp(2.6rem, 100 * var(--vh) - 37rem, min(5rem, 21vw));
    --goal-size: 1rem;
    --tip-size: 0.8rem;
    --note-size: 0.75rem;
    --gap: 0.3rem;
  }
  @media (min-aspect-ratio: 6/5) {
    .over {
      --score-size: min(7rem, 20 * var(--vh), 12vw);
      --goal-size: min(1.4rem, 4.4 * var(--vh));
      --tip-size: min(1.05rem, 3.4 * var(--vh));
      --gap: min(1.4rem, 1.8 * var(--vh));
      grid-template:
        'result name' 1fr 'aside name' auto 'aside footer' auto / minmax(0, 25rem)
        minmax(0, 25rem);
      place-content: center;
      align-items: center;
      column-gap: min(3rem, 3vw);
      min-height: 0;
    }
    .crowded {
      --score-size: min(7rem, 28 * var(--vh) - 3.6rem, 12vw);
    }
    .screen {
      display: grid;
      align-content: safe center;
    }
    .result {
      grid-area: result;
    }
    .name {
      grid-area: name;
    }
    .aside {
      grid-area: aside;
      align-self: end;
    }
    footer {
      grid-area: footer;
    }
  }
</style>
