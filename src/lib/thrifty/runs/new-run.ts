import { deviceId, newId } from '$lib/device/identity';
import { venue } from '$lib/event/venue.svelte';
import { UNEDITED, type Origin, type RunRecord } from '$lib/thrifty/boards/run';
import type { FinishedGame } from '$lib/thrifty/stage/protocol';

/** A game that has just ended, as a Guest's run. A name is an edit that may follow. */
export function newRun(game: FinishedGame, origin: Origin): RunRecord {
  return {
    replay: game.replay,
    run: {
      ...UNEDITED,
      ...game.facts,
      id: newId(),
      eventId: venue.eventId,
      deviceId: deviceId(),
      endedAt: Date.now(),
      origin,
      venue: venue.policy.takesPrizeEntries ? 'booth' : 'practice',
      pauses: game.pauses
    }
  };
}
