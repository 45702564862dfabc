import { deviceId, newId } from '$lib/device/identity';
import { venue } from '$lib/event/venue.svelte';
import type { Origin, RunRecord } from '$lib/thrifty/boards/run';
import { rulesetOf } from '$lib/thrifty/rules/setup';
import type { Finished } from '$lib/thrifty/stage/protocol';

/** A game that has just ended, as a Guest's run. A name is an edit that may follow. */
export function newRun({ replay, setup, score, pauses }: Finished, origin: Origin): RunRecord {
  return {
    replay,
    run: {
      id: newId(),
      eventId: venue.eventId,
      deviceId: deviceId(),
      name: '',
      endedAt: Date.now(),
      origin,
      venue: venue.isBooth ? 'booth' : 'practice',
      pauses,
      revision: 0,
      erased: false,
      score,
      ruleset: rulesetOf(setup)
    }
  };
}
