import { deviceId } from '$lib/device/device-id';
import { newId } from '$lib/device/identity';
import { venue } from '$lib/event/venue.svelte';
import { barsFor, UNEDITED, type Origin, type Run } from '$lib/thrifty/boards/run';

/** A game that begins now, as a Guest's. It belongs to the event in which it began. */
export function newRun(origin: Origin, ruleset: string): Run {
  const now = Date.now();
  return {
    ...UNEDITED,
    id: newId(),
    eventId: venue.eventId,
    deviceId: deviceId(),
    startedAt: now,
    endedAt: now,
    origin,
    venue: venue.policy.takesPrizeEntries ? 'booth' : 'practice',
    ...(venue.prizesOver.length > 0 && { barredFrom: barsFor(venue.prizesOver, 'prizeOver') }),
    pauses: 0,
    score: 0,
    ruleset,
    outcomes: ''
  };
}
