<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import type { Status } from '$lib/thrifty/stage/status';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import { LINES, type SpokenMoment } from './lines';
  import { budgetLevel } from './moments';

  let { speech, status }: { speech: SpokenMoment | null; status: Status } = $props();

  const mood = $derived.by(() => {
    if (speech) return LINES[speech].mood;
    if (status.phase !== 'play')
      return status.results.at(-1)?.outcome === 'cleared' ? 'happy' : 'sad';
    return status.lowTime || !['good', 'fair'].includes(budgetLevel(status)) ? 'worried' : 'calm';
  });
</script>

<div class="mascot">
  <div class={['cat', { talking: speech }]}><Junie {mood} /></div>
  {#key speech}
    {#if speech}<p class="display">{venue.brand?.lines[speech] || LINES[speech].text}</p>{/if}
  {/key}
</div>

<style>
  .mascot {
    position: relative;
    grid-area: junie;
    align-self: center;
    z-index: 1;
  }
  .cat {
    transform-origin: bottom;
    transition: transform 0.25s var(--spring);
  }
  .talking {
    transform: scale(1.1) rotate(3deg);
  }
  p {
    position: absolute;
    bottom: calc(100% + 0.15rem);
    left: 0.2rem;
    width: max-content;
    max-width: 13rem;
    padding: 0.35em 0.6em 0.25em;
    border-radius: 0.7em;
    background: #fff;
    color: var(--ink);
    font-size: 0.9rem;
    transform-origin: 1.5rem 150%;
    animation: pop-in 0.2s var(--spring);
  }
  p::after {
    content: '';
    position: absolute;
    top: calc(100% - 1px);
    left: 1.6em;
    border: solid #0000;
    border-width: 0.5em 0.6em 0 0;
    border-top-color: #fff;
  }
  @media (min-aspect-ratio: 6/5) {
    .mascot {
      width: min(8.5rem, 21 * var(--vh));
      margin-left: 0.8rem;
      align-self: end;
    }
    p {
      bottom: 62%;
      left: 100%;
      max-width: 6.8rem;
      font-size: 1.05rem;
      transform-origin: 0 100%;
    }
    p::after {
      left: 0.7em;
    }
  }
</style>
