<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import type { SideStatus } from '$lib/thrifty/stage/showdown/status';
  import type { Names } from './names';

  let { sides, names }: { sides: SideStatus[]; names: Names } = $props();

  /** Added to both sides, so that the first cheap catch does not take the whole bar. */
  const BALLAST = 300;
  const share = $derived(
    (sides[0].power + BALLAST) / (sides[0].power + sides[1].power + 2 * BALLAST)
  );
</script>

<div
  role="img"
  aria-label="Power: {names[0].name} {formatNumber(sides[0].power)}, {names[1].name} {formatNumber(
    sides[1].power
  )}"
>
  <i style:transform="translateX({share * 100 - 100}%)"></i>
  {#each sides as { power, outcome }, side (side)}
    {#key power}<b>{outcome === 'bust' ? 'Bust' : formatNumber(power)}</b>{/key}
    {#if side === 0}<span class="display">Power</span>{/if}
  {/each}
</div>

<style>
  div {
    position: relative;
    grid-area: tug;
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    overflow: hidden;
    border-radius: 0.5rem;
    background: var(--rival);
    font-size: var(--tug, 1.15rem);
  }
  i {
    position: absolute;
    inset: 0;
    border-right: 0.25rem solid #fff;
    background: var(--own);
    box-shadow: 0 0 0.5rem #000;
    transition: transform 0.45s var(--spring);
  }
  /* Covers what the spring's overshoot would bare. */
  i::before {
    content: '';
    position: absolute;
    inset: 0 100% 0 -50%;
    background: var(--own);
  }
  b,
  span {
    position: relative;
    border-radius: 0.3rem;
    background: #081226;
    color: #fff;
  }
  b {
    margin: 0.12em;
    padding: 0.15em 0.3em 0;
    justify-self: start;
    animation: pop-in 0.3s var(--spring);
  }
  b:last-child {
    justify-self: end;
  }
  span {
    padding: 0.2em 0.4em 0.05em;
    font-size: max(12px, 0.5em);
    text-transform: uppercase;
  }
</style>
