<script lang="ts">
  import { star } from '$lib/core/art';
  import { venue } from '$lib/event/venue.svelte';
  import { heldArt } from '$lib/thrifty/art/gear';
  import { CATCHER_BOX, CHEST_Y, COIN_ART, jerseyArt, rimArt } from '$lib/thrifty/art/jersey';
  import { junieArt } from '$lib/thrifty/art/junie';
  import { memberArt } from '$lib/thrifty/art/squad';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { CATEGORIES, type Category } from '$lib/thrifty/rules/constants';
  import { priceText } from '$lib/thrifty/subjects/money';
  import { say } from '$lib/thrifty/subjects/words';
  import ItemPicture from '$lib/thrifty/ui/ItemPicture.svelte';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import PowerUpPicture from '$lib/thrifty/ui/PowerUpPicture.svelte';
  import { mascotName } from '$lib/thrifty/ui/naming';
  import Art from '$lib/ui/Art.svelte';

  const ITEMS = [
    { category: 'premium', price: 1800, place: 'translate(46 66)rotate(-11)scale(.86)' },
    { category: 'shield', price: 450, place: 'translate(112 116)rotate(-7)scale(.92)' },
    { category: 'weapon', price: 900, place: 'translate(254 58)rotate(8)scale(.92)' },
    { category: 'utility', price: 250, place: 'translate(184 122)rotate(3)scale(1.12)' }
  ] as const;
  const COINS = [
    [134, 176, 1],
    [232, 150, 1.1],
    [246, 184, 0.8],
    [140, 46, 0.8]
  ];
  const SPARKLES = [
    [96, 30, 7],
    [196, 34, 9],
    [330, 74, 7],
    [22, 138, 6],
    [266, 122, 5]
  ];
  const SQUAD = [
    [280, 204, 0.72],
    [240, 222, 0.8],
    [308, 222, 0.8]
  ];

  const { primary, deep, glow, gear, subject } = $derived(look.current);

  const rules = $derived(rulesAt(venue.settings));

  function dealtPrice(category: Category, price: number): number {
    const { minPrice, maxPrice } = rules.categories[category];
    return Math.max(minPrice, Math.min(maxPrice, price));
  }
</script>

<svg viewBox="0 0 360 300" role="img" aria-label={say('poster', { mascot: mascotName() })}>
  <radialGradient id="poster-glow">
    <stop stop-color={primary} stop-opacity=".75" />
    <stop offset="1" stop-color={primary} stop-opacity="0" />
  </radialGradient>
  <linearGradient id="poster-trail" x2="0" y2="1">
    <stop stop-color={glow} stop-opacity="0" />
    <stop offset="1" stop-color={glow} stop-opacity=".45" />
  </linearGradient>
  <ellipse cx="180" cy="165" rx="180" ry="135" fill="url(#poster-glow)" />
  <ellipse
    cx="180"
    cy="279"
    rx="172"
    ry="18"
    fill={deep}
    stroke={glow}
    stroke-opacity=".6"
    stroke-width="2"
  />
  {#each SPARKLES as [x, y, size] (x)}
    <Art layers={[{ d: star(4, size, size / 4), fill: '#fff', at: [x, y, 1] }]} />
  {/each}
  {#each SQUAD as [x, y, size], slot (slot)}
    {const category = $derived(CATEGORIES[slot])}
    <g transform="translate({x} {y})scale({size})">
      <Art layers={memberArt(slot, primary, gear[category])} />
      {#if subject}
        <g transform="translate(32 43)scale(1.5)">
          <Art layers={heldArt(category, gear[category], false)} />
        </g>
      {/if}
    </g>
  {/each}
  {#each ITEMS as { category, price, place }, at (category)}
    <g transform={place}>
      <g class="falling" style:animation-delay="{at * 90}ms">
        <rect x="-24" y="-84" width="48" height="70" fill="url(#poster-trail)" />
        <ItemPicture {category} price={dealtPrice(category, price)} />
      </g>
    </g>
  {/each}
  <g transform="translate(312 140)rotate(10)scale(.8)">
    <PowerUpPicture kind="budgetBoost" {rules} />
  </g>
  <g transform="translate(182 180)scale(1.15)">
    <g transform="skewX(-6)">
      {#if look.pictures.catcher}<image
          href={look.pictures.catcher}
          x={CATCHER_BOX.x}
          y={CATCHER_BOX.y}
          width={CATCHER_BOX.width}
          height={CATCHER_BOX.height}
        />{:else}<Art layers={look.current.outfit.jersey ?? jerseyArt(primary, deep)} />{/if}
      <text class="display" y={CHEST_Y + 7} font-size="20" text-anchor="middle" fill="#fff">
        {priceText(rules.rounds[0].budget)}
      </text>
    </g>
    <Art layers={rimArt(glow)} />
  </g>
  {#each COINS as [x, y, size] (x)}
    <g transform="translate({x} {y})scale({size})"><Art layers={COIN_ART} /></g>
  {/each}
  <g transform="translate(16 178)">
    {#if look.pictures.mascot}<image
        href={look.pictures.mascot}
        width="100"
        height="104"
      />{:else}<Art layers={junieArt('thrilled', primary)} />{/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .falling {
    animation: fall 0.7s var(--spring) backwards;
  }
  @keyframes fall {
    from {
      opacity: 0;
      transform: translateY(-70px);
    }
  }
</style>
