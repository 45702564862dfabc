import { untrack } from 'svelte';
import { venue } from '$lib/event/venue.svelte';
import { hub } from '$lib/net/hub.svelte';

// The code for an event's record, and for a hub, loads only once there is one.
$effect.root(() => {
  $effect(() => {
    if (venue.event) import('./current-record.svelte').catch(console.warn);
  });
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
