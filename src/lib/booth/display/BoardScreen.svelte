<script lang="ts">
  import type { Snippet } from 'svelte';
  import PracticeCode from '$lib/event/PracticeCode.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { howToClaim } from '$lib/thrifty/ui/prize-words';
  import AdminShortcut from '$lib/thrifty/ui/title/AdminShortcut.svelte';
  import Logo from '$lib/thrifty/ui/title/Logo.svelte';
  import Poster from '$lib/thrifty/ui/title/Poster.svelte';
  import type { DisplayBoards, Slide } from './boards.svelte';
  import PrizeCard from './PrizeCard.svelte';
  import Standings from './Standings.svelte';
  import { finalNote } from './wording';

  interface Props {
    boards: DisplayBoards;
    slide: Slide;
    showsCode: boolean;
    freshness: Snippet;
  }

  let { boards, slide, showsCode, freshness }: Props = $props();
</script>

<div class="screen">
  <header><Logo /><AdminShortcut /></header>
  {#key slide.title}
    <section aria-label={slide.title}>
      {#if slide.rows.length > 0}
        <h2>
          <bdi style:--letters={slide.title.length}>{slide.title}</bdi>
          <span class="label">{slide.note}</span>
        </h2>
        <Standings {slide} />
      {:else if boards.today.unreadable}
        <p class="display problem">The scores cannot be read just now.</p>
      {:else if boards.today.board}
        <p class="display">
          <span>First place is open.</span><br />Step up and play {venue.title}!
        </p>
        <div class="poster"><Poster /></div>
      {/if}
    </section>
  {/key}
  <div class="invitation">
    {#if slide.rows.length > 0}<div class="poster"><Poster /></div>{/if}
    <PrizeCard prizes={boards.prizes.all} />
    {#if showsCode}<PracticeCode />{/if}
  </div>
  <footer>
    {#if slide.isFinal}
      <b>{slide.hadFinal ? finalNote() : ''} <bdi>{howToClaim(venue.settings)}</bdi></b>
    {:else}
      {@render freshness()}
    {/if}
  </footer>
</div>

<style>
  .screen {
    display: grid;
    grid-template:
      'logo' auto
      'board' minmax(0, 1fr)
      'invitation' auto
      'footer' auto / minmax(0, 1fr);
    gap: 0.5rem 2.5rem;
    padding: 0.9rem 1rem 0.5rem;
    overflow: hidden;
  }
  header {
    --logo: 3rem;
    position: relative;
    grid-area: logo;
    text-align: center;
  }
  section {
    grid-area: board;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3rem;
    text-align: center;
    animation: rise-in 0.5s;
  }
  h2 {
    container-type: inline-size;
    overflow: hidden;
    color: var(--gold);
    font-size: min(2.7rem, 7vw);
    text-overflow: ellipsis;
    text-transform: uppercase;
    white-space: nowrap;
  }
  /* A prize's name is set smaller before it is cut. */
  h2 bdi {
    font-size: clamp(0.45em, 145cqw / var(--letters), 1em);
  }
  p {
    padding-top: 1rem;
    font-size: min(2.5rem, 6.5vw);
    line-height: 1.3;
  }
  p span {
    color: var(--gold);
  }
  .poster {
    position: relative;
    min-height: 0;
  }
  .poster :global(svg) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .invitation {
    grid-area: invitation;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8rem;
    min-height: 0;
  }
  .invitation .poster {
    display: none;
  }
  .invitation :global(.prize) {
    flex: 1;
    font-size: 1.15rem;
  }
  .invitation :global(figure) {
    flex: none;
    width: 6rem;
    font-size: max(12px, 0.65rem);
  }
  footer {
    grid-area: footer;
    text-align: center;
  }
  @media (min-aspect-ratio: 6/5) {
    .screen {
      grid-template:
        'logo board' auto
        'invitation board' minmax(0, 1fr)
        'invitation footer' auto / 18rem minmax(0, 1fr);
      padding: 1.2rem 2rem 0.8rem;
    }
    header {
      --logo: 3.9rem;
    }
    .invitation {
      flex-direction: column;
    }
    .invitation .poster {
      display: block;
      flex: 1;
      width: 100%;
    }
    .invitation :global(.prize) {
      flex: none;
      width: 100%;
      font-size: 1.3rem;
    }
    .invitation :global(figure) {
      width: 9.5rem;
      font-size: 1rem;
    }
  }
</style>
