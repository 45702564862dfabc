<script lang="ts">
  import { onInput } from '$lib/device/idle';
  import { prizesIn } from '$lib/event/prizes';
  import { venue } from '$lib/event/venue.svelte';

  let { onend, onplay }: { onend: () => void; onplay: () => void } = $props();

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
      const isOnBanner =
        event.type === 'pointerdown' && (event.target as Element).closest?.('.demo-banner');
      if (isOnBanner && prizesIn(venue.settings).length === 0) onplay();
      else onend();
    })
  );
</script>
