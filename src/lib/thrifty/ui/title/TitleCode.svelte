<!-- The practice QR code, in whatever room the title has left. Its box is a size container. -->
<script lang="ts">
  import PracticeCode from '$lib/event/PracticeCode.svelte';
</script>

<div><PracticeCode /></div>

<style>
  div {
    display: contents;
  }
  div :global(figure) {
    flex: none;
    width: min(36cqw, 100cqh - 2rem, 11rem);
    font-size: max(12px, 0.75rem);
  }
  /* The code cannot shrink as the poster does, so the heading makes room for it. */
  :global(.title:has(figure)) {
    --poster: 5rem;
  }
  @container (max-height: 8.5rem) {
    div :global(figure) {
      grid-template-columns: 100cqh 4.5em;
      align-items: center;
      width: auto;
    }
  }
  :global(.title:has(figure, img, .tagline, .title-note) > header) {
    --logo: clamp(2.7rem, 17vw - 1.2rem, 4.3rem);
    --small-print: clamp(0.78rem, 1.9 * var(--vh), 0.9rem);
    --gap: clamp(0.25rem, 20 * var(--vh) - 7.8rem, 0.6rem);
    font-size: max(12px, var(--small-print));
  }
  @media (min-aspect-ratio: 6/5) {
    :global(.title:has(figure, img, .tagline, .title-note) > header) {
      --logo: min(5rem, 11 * var(--vh));
      --small-print: min(1rem, 2.6 * var(--vh));
      --gap: min(0.5rem, 0.9 * var(--vh));
    }
  }
</style>
