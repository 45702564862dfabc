<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { cubicOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import { countOf, formatNumber } from '$lib/core/format';
  import { tidyName } from '$lib/core/names';
  import { preferences } from '$lib/device/preferences';
  import { playNotes } from '$lib/device/sound';
  import { venue } from '$lib/event/venue.svelte';
  import { scoreText } from '$lib/thrifty/mode-text';
  import { dayOfDeal, streakOn } from '$lib/thrifty/progress/daily';
  import { isRankable } from '$lib/thrifty/rules/facts';
  import { waitingRecord } from '$lib/thrifty/runs/run-saver';
  import { currentScope, LiveBoard } from '$lib/thrifty/runs/live-board.svelte';
  import type { Ending, NameDraft, Plan } from '$lib/thrifty/session/state';
  import ClaimCode, { mayBeCounted } from '$lib/thrifty/ui/ClaimCode.svelte';
  import { Coaching } from '$lib/thrifty/ui/coach/coaching.svelte';
  import DailyShare from '$lib/thrifty/ui/daily/DailyShare.svelte';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import Publish from '$lib/thrifty/ui/hub/Publish.svelte';
  import { againPlan } from '$lib/thrifty/ui/launch';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import { GAME_OVER_SOUND } from '$lib/thrifty/ui/play/sounds';
  import { outlookOf } from '$lib/thrifty/ui/prize-outlook';
  import { notePar } from '$lib/thrifty/ui/progress/note-game';
  import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';
  import PrizeNote from '$lib/thrifty/ui/title/PrizeNote.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { AGAIN, DOWN, HOME } from '$lib/ui/later-icons';
  import { adviceOn } from './advice';
  import CoachAndSharing from './CoachAndSharing.svelte';
  import DetailsFields from './DetailsFields.svelte';
  import NameForm from './NameForm.svelte';
  import RankBadge from './RankBadge.svelte';
  import RoundsChart from './RoundsChart.svelte';
  import { InputGuard } from './input-guard.svelte';
  import { headingOf, namePrompt, standingOf } from './wording';

  interface Props {
    ending: Ending;
    onsave: (draft: NameDraft) => Promise<void>;
    ondraft: (draft: NameDraft) => void;
    onplay?: (plan: Plan) => void;
    onback: () => void;
  }

  let { ending, onsave, ondraft, onplay, onback }: Props = $props();

  const { run } = $derived(ending.record);
  const { plan } = $derived(ending);
  const coaching = new Coaching(untrack(() => ending.record.replay));
  const { rules } = coaching.game.round;
  const { isNewBest } = $derived(ending);
  /** The daily's streak achievements are earned as it starts. */
  const since = $derived(run.startedAt ?? run.endedAt);
  const dailyDay = $derived(
    plan.origin === 'daily' ? dayOfDeal(plan.setup.seed, run.endedAt) : undefined
  );
  const earnedCount = $derived(
    venue.policy.remembersPlayer
      ? Object.values(playerProgress.current.earned).filter((time) => time >= since).length
      : 0
  );
  let more: HTMLElement;
  let draft = $state('');
  let isUntouched = $state(true);
  const isNameOffered = $derived(
    isUntouched && venue.policy.remembersPlayer && !!preferences.current.name && !outlookOf(run)
  );
  let extras = $state<DetailsFields>();
  const inputGuard = new InputGuard();
  const today = new LiveBoard(() => ({
    period: 'day',
    limit: 1,
    scope: { ...currentScope(), ruleset: run.ruleset },
    ownRunId: run.id
  }));
  const counted = new Tween(0, {
    duration: look.current.reducedMotion ? 0 : 650,
    easing: cubicOut
  });
  const cleared = $derived(
    ending.results.filter(({ outcome }) => outcome === 'cleared').length / ending.results.length
  );

  const standing = $derived(
    dailyDay && !plan.rival
      ? `Daily deal: ${streakOn(playerProgress.current.dailies, dailyDay)}-day streak`
      : standingOf(ending, today.unreadable ? undefined : today.board?.own)
  );

  function showCoach(): void {
    more.focus({ preventScroll: true });
    more.scrollIntoView({ behavior: look.current.reducedMotion ? 'auto' : 'smooth' });
  }

  $effect(() => {
    const typed = { name: draft, details: extras?.details() };
    untrack(() => ondraft(typed));
  });
  $effect(() => {
    const { percent } = coaching;
    if (percent !== null) untrack(() => notePar(plan, percent));
  });

  onMount(() => {
    counted.target = run.score;
    playNotes(GAME_OVER_SOUND);
  });
</script>

<div class="screen">
  <div class={['over', { shut: !inputGuard.isOpen }]}>
    <header>
      <h1>
        <span class={['label', { best: isNewBest }]}>
          {isNewBest ? 'New personal best' : headingOf(ending)}
        </span>
        <span class="score" aria-hidden="true">
          {isRankable(run) ? formatNumber(Math.round(counted.current)) : 'Failed'}
        </span>
        <span class="unseen">{scoreText(rules, run.score)}</span>
      </h1>
      <p class="standing display">{standing}</p>
      <RankBadge score={run.score} setup={plan.setup} />
    </header>
    <div class="name" oninput={() => (isUntouched = false)}>
      {#if dailyDay}<DailyShare day={dailyDay} {coaching} />
      {:else if plan.origin !== 'fresh'}
        <p class="soft">Races and retries are on no board.</p>
      {:else if isRankable(run)}
        <NameForm
          action="Save"
          givenName={run.name}
          isOpen={inputGuard.isOpen}
          check={(name) => extras?.problem(name) ?? null}
          onsave={(name) => onsave({ name, details: extras?.details() })}
          ondraft={(name) => (draft = name)}
        >
          {#if venue.policy.takesPrizeEntries && inputGuard.isOpen}<DetailsFields
              bind:this={extras}
            />{/if}
        </NameForm>
        <p class="soft" role="status">
          {waitingRecord(run.id) ? 'Not stored yet.' : 'Score saved.'}
          {isNameOffered ? 'If that is your name, save it.' : namePrompt(run)}
        </p>
        {#if onplay && !outlookOf(run)?.reason}<PrizeNote
            mode={plan.setup.options.mode}
            onlyWarns
          />{/if}
        {#if run.origin === 'fresh'}<Publish id={run.id} />{/if}
        {#if run.venue === 'booth' || mayBeCounted()}<ClaimCode id={run.id} />{/if}{/if}
    </div>
    <div class="advice panel">
      <div><Junie mood={cleared >= 0.8 ? 'thrilled' : cleared >= 0.4 ? 'happy' : 'worried'} /></div>
      <p>
        <span class="label">{look.mascotName}’s tip</span>
        {adviceOn(ending.results, plan.setup)}
      </p>
    </div>
    <div class="chart"><RoundsChart results={ending.results} setup={plan.setup} /></div>
    <footer>
      {#if onplay}<button
          class="button primary"
          disabled={!inputGuard.isOpen}
          onclick={() => onplay(againPlan(plan))}
        >
          <Icon d={AGAIN} /> Go again
        </button>{/if}
      <button class="button" disabled={!inputGuard.isOpen} onclick={onback}>
        <Icon d={HOME} /> Home
      </button>
      <button class="button coach" disabled={!inputGuard.isOpen} onclick={showCoach}>
        <span>{coaching.percent === null ? 'Coach' : `${coaching.percent}% of par`}</span>
        <small>{earnedCount > 0 ? countOf(earnedCount, 'achievement') : 'Coach and sharing'}</small>
        <Icon d={DOWN} />
      </button>
    </footer>
  </div>
  <div bind:this={more} tabindex="-1" inert={!inputGuard.isOpen}>
    <CoachAndSharing
      {ending}
      {coaching}
      name={tidyName(draft)}
      needsName={run.venue === 'booth' && plan.origin === 'fresh' && isRankable(run)}
    />
  </div>
</div>

<style>
  .over {
    --chart: clamp(1rem, 100 * var(--vh) - 41.5rem, 6rem);
    display: grid;
    grid-template-columns: minmax(0, 22rem);
    place-content: space-evenly center;
    gap: 0.5rem;
    min-height: 100%;
    padding: 0.6rem 0.75rem;
    text-align: center;
  }
  /* A disabled control would swallow the tap that has to keep the screen shut. */
  .shut {
    pointer-events: none;
  }
  h1 {
    display: grid;
    gap: 0.3rem;
  }
  .score {
    font-size: var(--score-size, min(4.2rem, 19vw));
    line-height: 0.95;
    text-shadow:
      0 0.045em var(--primary),
      0 0 0.5em var(--primary);
  }
  .standing {
    min-height: 1.2em;
    margin-bottom: 0.4rem;
    color: var(--gold);
    font-size: 1.25rem;
  }
  .name p {
    font-size: max(12px, 0.85rem);
  }
  .advice {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.4rem 0.7rem 0.4rem 0.5rem;
    font-size: 0.95rem;
    text-align: left;
  }
  .advice .label {
    display: block;
  }
  .advice div {
    flex: 0 0 3.8rem;
  }
  .best {
    color: var(--good);
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  footer .button {
    flex: auto;
    min-height: max(44px, 3rem);
    font-size: 1.1rem;
  }
  footer .coach {
    flex-wrap: wrap;
    flex-basis: 100%;
    border-color: var(--gold);
    color: var(--gold);
    white-space: nowrap;
  }
  .coach small {
    flex: 1;
    color: var(--soft);
    font-size: max(12px, 0.75rem);
    text-align: right;
  }
  @media (min-aspect-ratio: 6/5) {
    .over {
      --score-size: min(6.6rem, 19 * var(--vh));
      --rank-size: min(1.4rem, 4 * var(--vh));
      --chart: min(5rem, 9 * var(--vh));
      grid-template:
        'header name' auto 'header advice' auto 'chart footer' auto / minmax(0, 24rem)
        minmax(0, 24rem);
      place-content: center;
      align-items: center;
      gap: min(1.6rem, 3 * var(--vh)) 3rem;
    }
    header {
      grid-area: header;
    }
    .standing {
      margin-bottom: min(1.2rem, 2 * var(--vh));
      font-size: 1.6rem;
    }
    .chart {
      grid-area: chart;
    }
    .advice {
      font-size: 1.1rem;
    }
    .advice div {
      flex-basis: 6rem;
    }
    footer {
      align-self: end;
    }
  }
</style>
