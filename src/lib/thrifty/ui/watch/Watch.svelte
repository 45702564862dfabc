<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { MODE_TEXT, scoreText } from '$lib/thrifty/mode-text';
  import { ticksIn, type Game } from '$lib/thrifty/rules/game';
  import { gameScore } from '$lib/thrifty/rules/score';
  import { isMatch } from '$lib/thrifty/rules/showdown/match';
  import type { Ghost } from '$lib/thrifty/stage/protocol';
  import { testHook } from '$lib/device/test-hook';
  import { launch, racePlan } from '$lib/thrifty/ui/launch';
  import RankBadge from '$lib/thrifty/ui/over/RankBadge.svelte';
  import RoundsChart from '$lib/thrifty/ui/over/RoundsChart.svelte';
  import Arena from '$lib/thrifty/ui/play/Arena.svelte';
  import { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';
  import { namesIn, unnamed } from '$lib/thrifty/ui/showdown/names';
  import { matchResultText } from '$lib/thrifty/ui/showdown/reasons';
  import SpendingLines from '$lib/thrifty/ui/showdown/SpendingLines.svelte';
  import { onEscape, takeFocus } from '$lib/ui/attachments';
  import Icon from '$lib/ui/Icon.svelte';
  import { CLOSE, PLAY } from '$lib/ui/later-icons';
  import { PAUSE } from '$lib/ui/icons';
  import MuteButton from '$lib/ui/MuteButton.svelte';
  import ErrorScreen from '$lib/ui/ErrorScreen.svelte';
  import ScrubBar from './ScrubBar.svelte';

  interface Props {
    game: Game;
    playerName?: string;
    ghost?: Ghost;
    canRace?: boolean;
    onclose: () => void;
    /** More buttons for the bar. */
    children?: Snippet;
  }

  let { game, playerName, ghost, canRace = false, onclose, children }: Props = $props();

  const FASTEST = 4;
  const stage = new StageClient();
  const source = $derived.by(() => {
    const { setup, inputs, rivalInputs } = game;
    return { by: 'replay' as const, setup, inputs, rivalInputs, ghost, name: playerName };
  });
  const ending = $derived(stage.status?.phase === 'done' ? stage.status : null);
  /** What was asked for. The stage's own word on it may still be on its way. */
  let isPaused = $state(false);
  const isStill = $derived(isPaused || ending !== null);

  const shownScore = $derived(scoreText(game.round.rules, gameScore(game.results)));
  const { mode } = $derived(game.setup.options);

  function start(): void {
    isPaused = false;
    stage.start(source, testHook.speed);
  }
  onMount(start);

  function seek(from: number): void {
    isPaused = isStill;
    stage.restart({ ...source, from, paused: isPaused });
  }

  function togglePause(): void {
    if (ending) return start();
    isPaused = !isPaused;
    stage.send({ type: isPaused ? 'pause' : 'resume' });
  }
</script>

<svelte:window onkeydown={onEscape(onclose)} />

<div class="watch">
  <Arena {stage} hidden={ending !== null}>
    {#snippet buttons()}
      <MuteButton />
      <button class="button icon" aria-label="Close" onclick={onclose}><Icon d={CLOSE} /></button>
    {/snippet}
  </Arena>

  {#if stage.failed}
    <ErrorScreen title="The replay could not start">
      Part of the game failed to load or has stopped.
    </ErrorScreen>
  {:else if ending}
    <div class="screen end">
      <section>
        <h2>
          <span class="label">
            {#if playerName}<bdi>{playerName}</bdi> scored{:else}This run scored{/if}
          </span>
          {scoreText(game.round.rules, gameScore(ending.results))}
        </h2>
        {#if isMatch(game)}
          {const names = $derived(namesIn(game.setup, { own: playerName ?? unnamed() }))}
          <h3>{matchResultText(game.results, names)}</h3>
          <SpendingLines rules={game.round.rules} results={game.results} {names} />
        {:else}
          <RankBadge score={ending.score} setup={game.setup} />
          <RoundsChart results={ending.results} setup={game.setup} />
        {/if}
        <footer>
          <button class="button" onclick={start}>Watch again</button>
          <button class="button primary" onclick={onclose} {@attach takeFocus}>Close</button>
        </footer>
      </section>
    </div>
  {/if}

  {#if !stage.failed}
    <div class="dock">
      <div>
        <button class="button icon" aria-label={isStill ? 'Resume' : 'Pause'} onclick={togglePause}>
          <Icon d={isStill ? PLAY : PAUSE} />
        </button>
        <ScrubBar
          {game}
          tick={ending ? ticksIn(game.inputs) : (stage.status?.tick ?? 0)}
          onseek={seek}
        />
        <button
          class="button icon"
          aria-label="Speed {stage.speed}×"
          onclick={() => stage.setSpeed(stage.speed >= FASTEST ? 1 : stage.speed * 2)}
        >
          {stage.speed}×
        </button>
      </div>
      <div class="about">
        <h1>
          <span class="label">Replay checked: {shownScore}</span>
          <span>
            <bdi>{playerName ?? 'Shared run'}</bdi>{mode === 'classic'
              ? ''
              : `, ${MODE_TEXT[mode].name}`}
          </span>
        </h1>
        {@render children?.()}
        {#if canRace && venue.policy.offersRetries}
          <button class="button go" onclick={() => launch(racePlan(game, { name: playerName }))}>
            Beat this
          </button>
        {/if}
      </div>
    </div>
  {/if}
</div>

<style>
  .watch {
    --dock: calc(2 * var(--target) + 0.7rem);
  }
  .dock {
    position: fixed;
    inset: auto 0 0;
    display: grid;
    align-content: space-evenly;
    gap: 0 1.2rem;
    min-height: calc(var(--dock) + env(safe-area-inset-bottom));
    padding: 0 max(0.5rem, env(safe-area-inset-right)) env(safe-area-inset-bottom)
      max(0.5rem, env(safe-area-inset-left));
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .dock > div {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-width: 0;
  }
  h1,
  h2 {
    display: grid;
    gap: 0.15rem;
  }
  h1 {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
    font-size: 1.1rem;
  }
  h1 span:not(.label) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .go {
    flex: none;
  }
  .end {
    bottom: var(--dock);
    display: grid;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: min(1.4rem, 2 * var(--vh));
    width: min(22rem, 100vw - 1.5rem);
    margin: auto;
  }
  h2 {
    font-size: min(4rem, 13 * var(--vh), 20vw);
    overflow-wrap: anywhere;
    text-align: center;
  }
  footer {
    display: flex;
    gap: 0.5rem;
    flex-wrap: wrap;
  }
  footer .button {
    flex: 1;
  }
  @media (max-height: 420px) {
    .watch :global(.mascot) {
      display: none;
    }
  }
  @media (min-aspect-ratio: 6/5) {
    .watch {
      --dock: calc(var(--target) + 0.5rem);
    }
    .dock {
      grid-template-columns: minmax(0, 1fr) minmax(0, min(23rem, 56%));
    }
  }
</style>
