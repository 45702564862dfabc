<script lang="ts">
  import { onMount } from 'svelte';
  import { formatNumber } from '$lib/core/format';
  import type { Game } from '$lib/thrifty/rules/game';
  import { gameScore } from '$lib/thrifty/rules/score';
  import { testHook } from '$lib/thrifty/test-hook';
  import RankBadge from '$lib/thrifty/ui/over/RankBadge.svelte';
  import RoundsChart from '$lib/thrifty/ui/over/RoundsChart.svelte';
  import Arena from '$lib/thrifty/ui/play/Arena.svelte';
  import { Show } from '$lib/thrifty/ui/play/show.svelte';
  import { onEscape, takeFocus } from '$lib/ui/attachments';
  import MuteButton from '$lib/ui/MuteButton.svelte';
  import Trouble from '$lib/ui/Trouble.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { CLOSE, PAUSE, PLAY } from '$lib/ui/icons';

  interface Props {
    game: Game;
    playerName?: string;
    onclose: () => void;
  }

  let { game, playerName, onclose }: Props = $props();

  const FASTEST = 4;
  const show = new Show();
  const isPaused = $derived(show.status?.paused ?? false);
  const ending = $derived(show.status?.phase === 'done' ? show.status : null);

  const start = (): void =>
    show.start({ by: 'replay', setup: game.setup, inputs: game.inputs }, testHook.speed);
  onMount(start);
</script>

<svelte:window onkeydown={onEscape(onclose)} />

<Arena {show} hidden={ending !== null}>
  {#snippet buttons()}
    <MuteButton />
    <button class="button icon" aria-label="Close" onclick={onclose}><Icon d={CLOSE} /></button>
  {/snippet}
  {#snippet banner()}
    <div class="controls">
      <h1>
        <span class="label">Replay checked: {formatNumber(gameScore(game.results))}</span>
        <bdi>{playerName ?? 'Shared run'}</bdi>
      </h1>
      <button
        class="button icon"
        aria-label="Speed {show.speed}×"
        onclick={() => show.setSpeed(show.speed >= FASTEST ? 1 : show.speed * 2)}
      >
        {show.speed}×
      </button>
      <button
        class="button icon"
        aria-label={isPaused ? 'Resume' : 'Pause'}
        onclick={() => show.send({ type: isPaused ? 'resume' : 'pause' })}
      >
        <Icon d={isPaused ? PLAY : PAUSE} />
      </button>
    </div>
  {/snippet}
</Arena>

{#if show.failed}
  <Trouble title="The replay could not start">
    Part of the game failed to load or has stopped.
  </Trouble>
{:else if ending}
  <div class="screen end">
    <section>
      <h1>
        <span class="label"><bdi>{playerName ?? 'This run'}</bdi> scored</span>
        {formatNumber(ending.score)}
      </h1>
      <RankBadge score={ending.score} />
      <RoundsChart results={ending.results} />
      <footer>
        <button class="button" onclick={start}>Watch again</button>
        <button class="button primary" onclick={onclose} {@attach takeFocus}>Close</button>
      </footer>
    </section>
  </div>
{/if}

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
  }
  h1 {
    display: grid;
    gap: 0.15rem;
  }
  .controls h1 {
    flex: 1 1 10.5rem;
    overflow: hidden;
    font-size: 1.1rem;
    text-shadow: 0 0 0.4em #000;
    white-space: nowrap;
  }
  .end {
    display: grid;
  }
  section {
    display: grid;
    gap: min(1.4rem, 3 * var(--vh));
    width: min(22rem, 100vw - 1.5rem);
    margin: auto;
  }
  section h1 {
    font-size: 4rem;
    text-align: center;
  }
  footer {
    display: flex;
    gap: 0.5rem;
  }
  footer .button {
    flex: 1;
  }
</style>
