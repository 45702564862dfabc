<script lang="ts">
  import { untrack } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import { formatNumber } from '$lib/core/format';
  import { newId, newSeed } from '$lib/device/identity';
  import { venue } from '$lib/event/venue.svelte';
  import { testHook } from '$lib/device/test-hook';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { controlsHint, isDragged } from '$lib/thrifty/ui/controls-hint';
  import Arena from '$lib/thrifty/ui/play/Arena.svelte';
  import PauseMenu from '$lib/thrifty/ui/play/PauseMenu.svelte';
  import { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';
  import { takeFocus } from '$lib/ui/attachments';
  import FullScreen from '$lib/ui/FullScreen.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { PAUSE } from '$lib/ui/icons';
  import MuteButton from '$lib/ui/MuteButton.svelte';
  import ErrorScreen from '$lib/ui/ErrorScreen.svelte';
  import { nextTurnOf, type Match } from '$lib/thrifty/boards/bracket';
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import { roundName } from '$lib/thrifty/subjects/words';
  import { tournament, TURN_ID_PREFIX } from './tournament.svelte';
  import Scoreline from './Scoreline.svelte';
  import { roundForLeg, setupFor } from './turn-setup';

  let { match, onclose }: { match: Match; onclose: () => void } = $props();

  const { id, sides } = untrack(() => match);
  const turn = nextTurnOf(untrack(() => match));
  const rules = rulesAt(venue.settings);
  const spec = rules.rounds[roundForLeg(turn.leg) - 1];
  const stage = new StageClient();
  const isPaused = $derived(stage.status?.paused ?? false);
  const resume = (): void => stage.send({ type: 'resume' });

  function start(): void {
    const assist = venue.policy.assist === 'always';
    const setup = setupFor(turn, testHook.seed ?? newSeed(), assist, rules.version);
    tournament.change({ starts: (tournament.current?.starts ?? 0) + 1 });
    const source = {
      setup,
      controlsHint: controlsHint(rules),
      isDragged: isDragged(),
      // Players in one tournament must get the same help.
      hintsSeen: ['price', 'combo'],
      liveId: TURN_ID_PREFIX + newId()
    };
    stage.start({ by: 'person', ...source }, testHook.speed, {
      finished: ({ replay, results }) =>
        tournament.record({ type: 'turn', match: id, replay, score: results[0].score }),
      done: onclose
    });
  }

  // Back pauses a turn, as it does any game.
  beforeNavigate(({ type, cancel }) => {
    if (!stage.source || type !== 'popstate') return;
    cancel();
    stage.send({ type: 'pause' });
  });
</script>

<FullScreen label="Tournament turn" {onclose}>
  <Arena {stage} hidden={!stage.source || isPaused}>
    {#snippet buttons()}
      <MuteButton />
      <button class="button icon" aria-label="Pause" onclick={() => stage.send({ type: 'pause' })}>
        <Icon d={PAUSE} />
      </button>
    {/snippet}
    {#snippet side()}<Scoreline match={tournament.matches[id]} />{/snippet}
  </Arena>
  {#if stage.failed}
    <ErrorScreen title="The turn could not be played">
      Part of the game failed to load. The bracket is safe.
    </ErrorScreen>
  {:else if isPaused}
    <PauseMenu pauses={0} onresume={resume} onquit={onclose} />
  {:else if !stage.source}
    <div class="screen">
      <section>
        <h2>
          <span class="label">Your turn</span> <bdi>{tournament.nameOf(sides[turn.side])}</bdi>
        </h2>
        <p>
          You play one round, {roundName(spec)}, with {formatMoney(spec.budget)} to spend.
          {#if turn.toBeat}You get the same drops as your opponent, mirrored. <b>
              The score to beat is {formatNumber(turn.toBeat.score)}.
            </b>{/if}
        </p>
        <button class="button go" onclick={start} {@attach takeFocus}>Start</button>
        <button class="button" onclick={onclose}>Not now</button>
      </section>
    </div>
  {/if}
</FullScreen>

<style>
  .screen {
    display: grid;
  }
  section {
    display: grid;
    gap: 1rem;
    width: min(22rem, 100vw - 1.5rem);
    margin: auto;
    text-align: center;
  }
  h2 {
    display: grid;
    font-size: 2.6rem;
  }
  p b {
    display: block;
    margin-top: 0.4rem;
    color: var(--gold);
    font-size: 1.4rem;
  }
  .go {
    min-height: 3.8rem;
    font-size: 1.8rem;
  }
</style>
