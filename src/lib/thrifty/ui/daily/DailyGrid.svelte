<script lang="ts">
  import type { DailyResult } from '$lib/thrifty/progress/daily';
  import Art from '$lib/ui/Art.svelte';
  import { gridArt } from './grid-art';

  let { result, hasFailed }: { result: DailyResult | null; hasFailed: boolean } = $props();
</script>

<section aria-label="Daily result">
  {#if result}
    <svg viewBox="0 0 58 58" role="img" aria-label="Your grid: each round’s share of par">
      <Art layers={gridArt(result.grid)} />
    </svg>
    <p class="soft">Each row is a round. The fuller it is, the nearer you came to the best run.</p>
  {:else}
    <p class="soft">
      {hasFailed ? 'Your grid needs the coach, which could not start.' : 'Making your grid…'}
    </p>
  {/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8rem;
    min-height: 6rem;
  }
  svg {
    width: 6rem;
  }
  p {
    max-width: 12rem;
    font-size: 0.9rem;
    text-align: left;
  }
</style>
