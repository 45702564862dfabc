import { untrack } from 'svelte';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { page } from '$app/state';
import { readLocal } from '$lib/device/local';
import { venue } from '$lib/event/venue.svelte';
import { hub } from '$lib/net/hub.svelte';
import { opensDisplay } from './opens-display';

/** These games write nothing to the record, and its code is larger than theirs. */
const WITHOUT_RECORD: (typeof page.route.id)[] = ['/quest', '/riskbag'];

// An installed app always starts at the title screen.
if (opensDisplay.current.isOn && page.route.id === '/')
  void goto(resolve('/display/'), { replaceState: true });

// The code for an event's record, and for a hub, loads only once there is one.
$effect.root(() => {
  $effect(() => {
    if (venue.event && !WITHOUT_RECORD.includes(page.route.id))
      import('./current-record.svelte').catch(console.warn);
  });
  $effect(() => {
    // An event in the archive has a deletion date too.
    const hasHadEvent = !!venue.event || readLocal('contacts.1') !== undefined;
    if (hasHadEvent && !WITHOUT_RECORD.includes(page.route.id))
      import('$lib/thrifty/contacts/intake.svelte').catch(console.warn);
  });
  $effect(() => {
    // Fetched ahead, so that game over does not wait for it.
    if (venue.policy.takesPrizeEntries && !WITHOUT_RECORD.includes(page.route.id))
      import('$lib/thrifty/ui/over/DetailsFields.svelte').catch(console.warn);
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
