<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import { memberArt, silhouetteArt } from '$lib/thrifty/art/squad';
  import type { Row } from '$lib/thrifty/boards/board';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import Art from '$lib/ui/Art.svelte';
  import { MEDALS } from './medals';

  let { rows }: { rows: Row[] } = $props();

  const STEPS = [
    { x: 120, top: 150 },
    { x: 6, top: 186 },
    { x: 234, top: 210 }
  ];
  const CROWN = 'M18 4 15-12l9 6 8-11 8 11 9-6-3 16z';
</script>

<!-- The list beside it says the same, so this is only a picture. -->
<svg class="display" viewBox="0 0 348 300" aria-hidden="true" text-anchor="middle">
  <linearGradient id="podium-step" x2="0" y2="1">
    <stop stop-color={look.current.deep} />
    <stop offset="1" stop-color={look.current.deep} stop-opacity=".15" />
  </linearGradient>
  {#each STEPS as { x, top }, place (place)}
    {const run = $derived(rows[place]?.run)}
    <g transform="translate({x} {top})">
      <rect width="108" height={300 - top} rx="6" fill="url(#podium-step)" />
      <rect width="108" height="5" rx="2" fill={MEDALS[place]} />
      <g transform="translate(6 -99)scale(1.5)" color="#5f7499">
        <Art
          layers={run
            ? memberArt(place, look.current.primary, MEDALS[place])
            : silhouetteArt(place)}
        />
        {#if run && place === 0}<Art
            layers={[{ d: CROWN, fill: MEDALS[0], stroke: '#fff', width: 1.5 }]}
          />{/if}
      </g>
      <text x="54" y="40" font-size="32" fill={MEDALS[place]}>{place + 1}</text>
      {#if run}
        {const name = $derived(shownName(run.name))}
        <text
          x="54"
          y="61"
          font-size="15"
          fill="#fff"
          textLength={name.length > 10 ? 100 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {name}
        </text>
        <text x="54" y="82" font-size="18" fill={MEDALS[place]}>{formatNumber(run.score)}</text>
      {/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
