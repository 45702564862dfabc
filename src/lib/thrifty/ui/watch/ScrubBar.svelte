<script lang="ts">
  import { roundNumber, ticksIn, type Game } from '$lib/thrifty/rules/game';
  import { TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';

  let { game, tick, onseek }: { game: Game; tick: number; onseek: (tick: number) => void } =
    $props();

  const ends = $derived(game.inputs.map((_, at) => ticksIn(game.inputs.slice(0, at + 1))));
  const total = $derived(ends[ends.length - 1]);
  /** Where the thumb is being held, so that play does not pull it away. */
  let held = $state<number | null>(null);
  const second = $derived(held ?? Math.round(tick / TICKS_PER_SECOND));
  const round = $derived(
    ends.filter((end) => end < Math.min(total, second * TICKS_PER_SECOND)).length
  );

  function seek({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    held = currentTarget.valueAsNumber;
    onseek(Math.min(total, held * TICKS_PER_SECOND));
  }
</script>

<div>
  <ol aria-hidden="true">
    {#each game.results as { outcome }, at (at)}
      <li class={outcome} style:flex-grow={game.inputs[at].moves.length}></li>
    {/each}
  </ol>
  <input
    type="range"
    aria-label="Position"
    aria-valuetext="{second} s, in round {roundNumber(game.setup, round)}"
    max={Math.ceil(total / TICKS_PER_SECOND)}
    value={second}
    oninput={seek}
    onchange={() => setTimeout(() => (held = null), 150)}
  />
</div>

<style>
  div {
    flex: 1;
    display: grid;
    align-items: center;
    min-width: 0;
  }
  ol,
  input {
    grid-area: 1 / 1;
  }
  ol {
    display: flex;
    gap: 2px;
    height: 0.5rem;
    margin: 0 0.65rem;
  }
  li {
    border-radius: 0.25rem;
    background: var(--primary);
  }
  .bust {
    background: var(--bad);
  }
  .timeout {
    background: var(--gold);
  }
  input {
    width: 100%;
    height: var(--target);
    background: none;
    appearance: none;
    cursor: pointer;
    touch-action: none;
  }
  input::-webkit-slider-thumb {
    width: 1.3rem;
    height: 1.3rem;
    border-radius: 50%;
    background: #fff;
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 1.3rem;
    height: 1.3rem;
    border: 0;
    border-radius: 50%;
    background: #fff;
  }
</style>
