<script lang="ts">
  import Cards from './Cards.svelte';
  import { PURPOSES, type PurposeId } from './purposes';

  let { value, onchange }: { value?: string; onchange: (id: PurposeId) => unknown } = $props();

  const options = (Object.keys(PURPOSES) as PurposeId[]).map((id) => ({
    id,
    name: PURPOSES[id].name,
    help: PURPOSES[id].effect
  }));
</script>

<Cards legend="What it is for" hideLegend {options} {value} {onchange}>
  {#snippet picture(id)}
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={PURPOSES[id].icon} /></svg>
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
