<script lang="ts">
  import { INK } from '$lib/core/art';
  import { venue } from '$lib/event/venue.svelte';
  import { SPONSOR_ART, SPONSOR_LABEL_Y, SPONSOR_PICTURE_BOX } from '$lib/thrifty/art/power-ups';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { CATEGORIES } from '$lib/thrifty/rules/constants';
  import { rewardText } from '$lib/thrifty/power-up-text';
  import ItemPicture from '$lib/thrifty/ui/ItemPicture.svelte';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import { LINES, type SpokenMoment } from '$lib/thrifty/ui/play/mascot-lines';
  import Logo from '$lib/thrifty/ui/title/Logo.svelte';
  import Poster from '$lib/thrifty/ui/title/Poster.svelte';
  import Art from '$lib/ui/Art.svelte';

  let { moment }: { moment: SpokenMoment } = $props();

  const { sponsor } = $derived(look.current);
  const { x, y, width, height } = SPONSOR_PICTURE_BOX;
</script>

<section class="panel card" aria-label="Preview">
  <Logo />
  <div class="poster"><Poster /></div>
  <p class="speech">
    <span class="label">{look.mascotName}</span>
    <b>{venue.brand?.lines[moment] || LINES[moment].text}</b>
  </p>
  <ul>
    {#each CATEGORIES as category (category)}
      <li>
        <svg viewBox="-42 -44 84 88" aria-hidden="true">
          <ItemPicture {category} price={rulesAt(venue.settings).categories[category].maxPrice} />
        </svg>
        {look.itemName(category)}
      </li>
    {/each}
    {#if sponsor}
      <li>
        <svg
          class="display"
          viewBox="-42 -44 84 88"
          aria-hidden="true"
          text-anchor="middle"
          fill={INK}
          font-size="13"
        >
          <Art layers={SPONSOR_ART} />
          {#if look.pictures.sponsor}
            <image href={look.pictures.sponsor} {x} {y} {width} {height} />
          {:else}
            <text y="-5" textLength="60" lengthAdjust="spacingAndGlyphs" font-size="18">
              {sponsor.name || 'GIFT'}
            </text>
          {/if}
          <text y={SPONSOR_LABEL_Y + 5}>{rewardText(rulesAt(venue.settings), sponsor).short}</text>
        </svg>
        {sponsor.name}
      </li>
    {/if}
  </ul>
</section>

<style>
  section {
    --logo: 3.2rem;
    justify-items: center;
    background: radial-gradient(90% 60% at 50% 100%, var(--deep), var(--stage));
    text-align: center;
  }
  .poster {
    width: 100%;
    height: 14rem;
  }
  ul {
    display: flex;
    width: 100%;
    font-size: 0.75rem;
  }
  li {
    flex: 1;
    min-width: 0;
  }
  svg {
    display: block;
  }
  @media (min-width: 47rem) {
    section {
      position: sticky;
      top: 0.8rem;
    }
  }
</style>
