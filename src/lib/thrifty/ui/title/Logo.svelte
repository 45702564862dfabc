<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import { look } from '$lib/thrifty/ui/look.svelte';

  const { title } = $derived(venue);
</script>

<div>
  {#if look.pictures.logo}<img src={look.pictures.logo} alt="" draggable="false" />{/if}
  <!-- The prerendered page is shown at every event, so it names no theme. -->
  <p class="label"><bdi>{import.meta.env.SSR ? '\u00a0' : venue.theme.name}</bdi></p>
  <h1 style:--letters={Math.max(7, title.length * 1.1 - 0.7)}>
    <span aria-hidden="true" data-name={title}></span>{title}
  </h1>
  {#if venue.brand?.tagline}<p class="tagline"><bdi>{venue.brand.tagline}</bdi></p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--gap, 0.6rem);
    overflow-wrap: anywhere;
  }
  img {
    max-width: 90%;
    max-height: calc(var(--logo, 4rem) * 0.7);
  }
  p {
    color: var(--glow);
  }
  .label {
    font-size: max(12px, 0.8rem);
    letter-spacing: 0.12em;
  }
  h1 {
    position: relative;
    isolation: isolate;
    color: #fff;
    font-size: calc(min(var(--logo, 4.3rem), 19.2vw) * 7 / var(--letters));
    line-height: 1;
    text-transform: uppercase;
    white-space: nowrap;
    transform: skewX(-9deg) rotate(-3deg);
    text-shadow:
      0 0.025em var(--glow),
      0 0.05em var(--primary),
      0 0.075em var(--primary),
      0 0.1em var(--deep),
      0 0.05em 0.5em var(--primary);
  }
  span::before {
    content: attr(data-name);
    position: absolute;
    inset: 0;
    background: linear-gradient(#fff 38%, #ffe97a 52%, #ffb81f 78%);
    -webkit-background-clip: text;
    background-clip: text;
    color: #0000;
    text-shadow: none;
  }
</style>
