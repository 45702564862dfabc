<!-- Sized in shares of its page, so that it fills exactly one, whatever the paper and its direction. -->
<script lang="ts">
  import { pixelsOf } from '$lib/booth/events/picture';
  import { artworkIn } from '$lib/booth/events/pixels';
  import PracticeCode from '$lib/event/PracticeCode.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import { pitch as classicPitch } from '$lib/thrifty/title-text';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import Poster from '$lib/thrifty/ui/title/Poster.svelte';
  import { prizesAt } from '$lib/thrifty/prize-rules';
  import { howToWin } from './prize-text';

  let { address, isLight }: { address: string; isLight: boolean } = $props();

  const { logo } = $derived(look.pictures);
  const { frontGame } = $derived(venue.policy);
  const pitch = $derived(
    (frontGame === 'classic' && classicPitch()) ||
      MODE_TEXT[frontGame].rule(rulesAt(venue.settings, false, frontGame))
  );
  const prizes = $derived(
    prizesAt(venue.settings).filter(({ id }) => !venue.prizesOver.includes(id))
  );
  /** The longest of those that end last. */
  const prize = $derived(prizes.find(({ until }) => until === prizes.at(-1)?.until));
  let ink = $state<string>();

  $effect(() => {
    let isCurrent = true;
    // A logo that cannot be read needs no card.
    if (logo)
      pixelsOf(logo).then((pixels) => isCurrent && (ink = artworkIn(pixels)?.kind), console.warn);
    return () => (isCurrent = false);
  });
</script>

<article class={['printed', { isLight }]} aria-label="Poster">
  <div class="page">
    <header>
      {#if logo}<img class={ink} src={logo} alt="" />{/if}
      <p class="event display"><bdi>{venue.theme.name}</bdi></p>
      <h2 style:--letters={Math.max(7, venue.title.length * 1.15)}>{venue.title}</h2>
      {#if venue.brand?.tagline}<p><bdi>{venue.brand.tagline}</bdi></p>{/if}
    </header>
    <div class="picture"><Poster /></div>
    <div class="offer">
      <b>{pitch}</b>
      {#if prize}
        <p class="prize">
          <span class="event display">Play for</span>
          <b class={{ long: prize.name.length > 22 }}><bdi>{prize.name}</bdi></b>
          {howToWin(prize)}
          {#if prizes.length > 1}There are {prizes.length} prizes in all.{/if}
        </p>
      {/if}
    </div>
    <div class="qr">
      <PracticeCode />
      <p>{address.replace(/^https:\/\/|\/$/g, '')}</p>
    </div>
  </div>
</article>

<style>
  article {
    --accent: var(--glow);
    --win: #ffd23c;
    container-type: size;
    aspect-ratio: 210/297;
    overflow: hidden;
    border-radius: 0.6rem;
    background: radial-gradient(90% 60% at 50% 40%, var(--deep), var(--stage));
    box-shadow: 0 0 0 1px var(--line);
    color: #fff;
  }
  .isLight {
    --accent: var(--primary);
    --win: var(--primary);
    background: #fff;
    color: var(--deep);
  }
  .page {
    display: grid;
    grid-template:
      'header header' auto
      'picture picture' minmax(0, 1fr)
      'offer qr' auto / minmax(0, 1fr) 36cqmin;
    align-items: center;
    gap: 3cqmin 4cqmin;
    height: 100cqh;
    padding: 5cqmin;
    font-size: 3cqmin;
    text-align: center;
    text-wrap: balance;
  }
  header {
    --width: 100cqw;
    grid-area: header;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 1.8cqmin;
  }
  img {
    box-sizing: content-box;
    max-width: 80%;
    max-height: 13cqmin;
  }
  .isLight .lightInk,
  article:not(.isLight) .darkInk {
    padding: 2cqmin;
    border-radius: 2cqmin;
    background: currentColor;
  }
  .event {
    color: var(--accent);
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }
  h2 {
    font-size: calc(var(--width) * 1.15 / var(--letters));
    line-height: 1;
    text-shadow: 0 0.06em var(--primary);
    text-transform: uppercase;
    white-space: nowrap;
    transform: skewX(-9deg) rotate(-2deg);
  }
  .isLight h2 {
    text-shadow: 0 0.05em var(--glow);
  }
  .picture {
    grid-area: picture;
    height: 100%;
    min-height: 0;
  }
  /* Paper would catch the items halfway through their fall. */
  .picture :global(*) {
    animation: none !important;
  }
  .offer {
    grid-area: offer;
    display: grid;
    gap: 3cqmin;
  }
  .offer > b {
    font-size: 4cqmin;
  }
  .offer > b:only-child {
    font-size: 6cqmin;
  }
  .prize {
    display: grid;
    gap: 1.2cqmin;
    padding: 2.5cqmin;
    border: 0.5cqmin solid var(--win);
    border-radius: 2.5cqmin;
  }
  .prize b {
    color: var(--win);
    font-size: 6.4cqmin;
  }
  .prize .long {
    font-size: 4.6cqmin;
  }
  .qr {
    grid-area: qr;
    font-size: 3.6cqmin;
  }
  .qr p {
    font-size: 2.3cqmin;
  }
  @container (orientation: landscape) {
    .page {
      grid-template:
        'header offer' auto
        'picture offer' minmax(0, 1fr)
        'picture qr' auto / minmax(0, 3fr) minmax(0, 2fr);
    }
    header {
      --width: 54cqw;
    }
    .qr {
      justify-self: center;
      width: 36cqmin;
    }
    /* The prize's words can be long, so the pitch leaves them the column. */
    .page:has(.prize) {
      grid-template:
        'header offer' auto
        'picture offer' minmax(0, 1fr)
        'picture qr' 26cqmin
        'pitch qr' 15cqmin / minmax(0, 6fr) minmax(0, 5fr);
    }
    .page:has(.prize) header {
      --width: 50cqw;
    }
    .offer:has(.prize) {
      display: contents;
    }
    .offer > b:not(:only-child) {
      grid-area: pitch;
    }
    .prize {
      grid-area: offer;
      font-size: 2.6cqmin;
    }
    .prize b:not(.long) {
      font-size: 5.4cqmin;
    }
  }
  @media print {
    article {
      position: fixed;
      inset: 0;
      aspect-ratio: auto;
      box-shadow: none;
    }
  }
</style>
