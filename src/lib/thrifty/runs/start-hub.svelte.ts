import { untrack } from 'svelte';
import { hub } from '$lib/net/hub.svelte';

// Everything else to do with a hub loads only once there is one.
$effect.root(() => {
  $effect(() => {
    if (!hub.address) return;
    import('./sync.svelte').catch(console.warn);
    // Offline, the visitor keeps the look that they have.
    if (untrack(() => hub.stored.current.visiting))
      import('$lib/event/visit')
        .then(({ loadVisitedEventTheme }) => loadVisitedEventTheme())
        .catch(() => undefined);
  });
});
