<script lang="ts">
  import { onInput } from '$lib/device/idle';
  import { lastInput } from '$lib/device/last-input.svelte';
  import { venue } from '$lib/event/venue.svelte';

  let { onend, onplay }: { onend: () => void; onplay: () => void } = $props();

  let banner: HTMLElement;

  /** The touch that ends the demo must not also press whatever the title puts under the finger. */
  function swallowClick(): void {
    const over = new AbortController();
    const options = { capture: true, signal: over.signal };
    const swallow = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
      over.abort();
    };
    addEventListener('click', swallow, options);
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => over.abort(), options);
  }

  $effect(() =>
    onInput((event) => {
      if (event.type === 'pointerdown') swallowClick();
      if (event instanceof KeyboardEvent && ['Enter', ' '].includes(event.key))
        event.preventDefault();
      // Where there is a prize, the title has to say first whether a run can win it.
      const isOnBanner = event.type === 'pointerdown' && banner.contains(event.target as Node);
      if (isOnBanner && !venue.settings?.prize) onplay();
      else onend();
    })
  );
</script>

<p class="button go" bind:this={banner}>
  <span class="label">Demo</span>
  {lastInput.kind === 'touch' ? 'Tap to play' : 'Press to play'}
</p>

<style>
  p {
    flex-direction: column;
    gap: 0;
    padding: 0 0.6em 0.15em;
    white-space: nowrap;
    animation: throb 0.8s infinite alternate;
  }
  .label {
    color: inherit;
  }
  @media (min-aspect-ratio: 6/5) {
    p {
      flex-direction: row;
      gap: 0.6em;
      font-size: 1.4rem;
    }
  }
</style>
