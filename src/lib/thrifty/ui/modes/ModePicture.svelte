<script lang="ts">
  import { star } from '$lib/core/art';
  import { agentPortrait } from '$lib/thrifty/art/agents';
  import { jerseyArt } from '$lib/thrifty/art/jersey';
  import { junieArt } from '$lib/thrifty/art/junie';
  import { memberArt } from '$lib/thrifty/art/squad';
  import type { Ruleset } from '$lib/thrifty/rules/ruleset';
  import ItemPicture from '$lib/thrifty/ui/ItemPicture.svelte';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import Art from '$lib/ui/Art.svelte';

  let { rules }: { rules: Ruleset } = $props();
  const { mode, categories } = $derived(rules);
  const { primary, deep, gear, subject } = $derived(look.current);
</script>

<svg viewBox="-44 -44 88 88" aria-hidden="true" class="display" text-anchor="middle">
  {#if mode === 'showdown'}
    <g transform="translate(-25 -30)rotate(-10)scale(.62)">
      <Art layers={jerseyArt(primary, deep)} />
    </g>
    <g transform="translate(25 -30)rotate(10)scale(.62)">
      <Art layers={jerseyArt('#ff8f3d', '#7a2e00')} />
    </g>
    <g transform="translate(0 20)">
      <path d={star(10, 25, 18)} fill="var(--gold)" stroke="var(--ink)" stroke-width="2.5" />
      <text y="8" font-size="22" fill="var(--ink)">VS</text>
    </g>
  {:else if mode === 'arcade'}
    <g transform="translate(-10 -40)scale(.85)"><Art layers={agentPortrait('omen')} /></g>
    <g transform="translate(-44 -26)"><Art layers={agentPortrait('jett')} /></g>
  {:else if mode === 'coop'}
    <g transform="translate(-48 -26)scale(.85)">
      <Art layers={subject ? agentPortrait('sage') : memberArt(1, primary, gear.shield)} />
    </g>
    <g transform="translate(-7 -26)scale(.85)">
      <Art layers={subject ? agentPortrait('raze') : memberArt(2, primary, gear.utility)} />
    </g>
  {:else if mode === 'survival'}
    <g transform="translate(-40 -42)scale(.8)">
      {#if look.pictures.mascot}<image
          href={look.pictures.mascot}
          width="100"
          height="104"
        />{:else}<Art layers={junieArt('shocked', primary)} />{/if}
    </g>
  {:else if mode === 'eco'}
    <path d="M-7-38H7M0-38v8M23-22l6-6" stroke="#fff" stroke-width="6" stroke-linecap="round" />
    <circle cy="5" r="32" fill="#0d7a45" stroke="#fff" stroke-width="5" />
    <path d="M0 5V-21A26 26 0 0 1 24-5z" fill="#62e85a" />
    <path d="M0 5 19-3" stroke="#fff" stroke-width="5" stroke-linecap="round" />
  {:else if mode === 'perfect'}
    <path d={star(12, 42, 34)} fill="var(--gold)" />
    <circle r="28" fill="var(--ink)" />
    <text y="15" font-size="44" fill="#fff">0</text>
  {:else if mode === 'premium'}
    <ItemPicture category="premium" price={categories.premium.maxPrice} />
  {:else}
    <ItemPicture category="utility" price={categories.utility.minPrice} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
