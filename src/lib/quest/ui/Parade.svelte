<script lang="ts">
  import type { Thing } from '$lib/quest/art/things';
  import { shortEuros } from '$lib/quest/bank/euros';
  import { GEAR, MILESTONES } from '$lib/quest/rules/tuning';
  import Hero from './Hero.svelte';
  import Land from './Land.svelte';
  import ThingIcon from './ThingIcon.svelte';

  /** The hero's road from nothing to legend or, with a `thing`, the hero beside it. */
  let { look, thing }: { look: number; thing?: Thing } = $props();
</script>

<Land zone={0} --shape={thing ? '5 / 2' : '2'}>
  <div class="line">
    {#each thing ? [0] : [0, GEAR.armor, GEAR.legend] as gear, at (gear)}
      <div style:width="{26 + at * 8}%" style:animation-delay="{at * 0.25}s">
        <Hero {look} {gear} />
        {#if !thing}<b>{shortEuros(MILESTONES[gear - 1] ?? 0)}</b>{/if}
      </div>
    {/each}
    {#if thing}{#key thing}<div style:width="28%"><ThingIcon {thing} size="100%" /></div>{/key}{/if}
  </div>
</Land>

<style>
  .line {
    position: absolute;
    inset: auto 0 4%;
    display: flex;
    align-items: end;
    justify-content: center;
    text-align: center;
  }
  .line div {
    animation: pop-in 0.4s var(--spring) backwards;
  }
  b {
    padding: 0.15em 0.5em 0.05em;
    border-radius: 1em;
    background: #fff;
  }
</style>
