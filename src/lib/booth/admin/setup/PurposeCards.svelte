<script lang="ts">
  import Cards from './Cards.svelte';
  import { purposes, type PurposeId } from './purposes';

  let { value, onchange }: { value?: string; onchange: (id: PurposeId) => unknown } = $props();

  const options = $derived(
    (Object.keys(purposes()) as PurposeId[]).map((id) => ({
      id,
      name: purposes()[id].name,
      help: purposes()[id].effect
    }))
  );
</script>

<Cards legend="What it is for" hideLegend {options} {value} {onchange}>
  {#snippet picture(id)}
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={purposes()[id].icon} /></svg>
  {/snippet}
</Cards>

<style>
  svg {
    width: 2.4rem;
    fill: none;
    stroke: var(--glow);
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
