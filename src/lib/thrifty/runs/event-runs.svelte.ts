import { venue } from '$lib/event/venue.svelte';
import type { Run } from '$lib/thrifty/boards/run';
import { commits } from './commits.svelte';
import { readEventRuns } from './store';

/** All the current event's runs, kept up to date. Create it while a component starts. */
export class EventRuns {
  /** Null until they are first read. */
  all = $state.raw<Run[] | null>(null);
  unreadable = $state(false);

  constructor(isWanted: () => boolean = () => true) {
    $effect(() => {
      // After a failure, any commit shows that the database is back.
      void (this.unreadable ? commits.count : commits.ofRuns);
      if (!isWanted()) return;
      let isCurrent = true;
      void readEventRuns(venue.eventId)
        .catch(() => null)
        .then((runs) => {
          if (!isCurrent) return;
          this.unreadable = !runs;
          this.all = runs ?? this.all;
        });
      return () => (isCurrent = false);
    });
  }
}
