import type { Problem } from '$lib/core/errors/error';
import { MAIN_PRIZE } from '$lib/event/prizes';
import type { BoothEvent, Pictures } from '$lib/event/schema';
import { isDeletionAgreed } from './contact-deletion';
import { deriveDevices, type Device } from './derive-devices';
import { deriveResults, type Results } from './derive-results';
import { deriveSettings, type EventBasics } from './derive-settings';
import { deriveTournament, type RecordedTournament } from './derive-tournament';
import { inOrder, type StoredEntry } from './entry';
import { entriesOf, type LeadHint } from './kinds';

export interface RefusedEntry {
  writer: string;
  number: number;
  kind: string;
  cause: Problem;
}

/** All that the record says about an event besides its runs. Equal entries give equal facts. */
export interface EventFacts extends Results {
  event: EventBasics | null;
  devices: Device[];
  /** The event has been offered to another device, which may not have checked in. */
  hasInvited: boolean;
  tournament: RecordedTournament | null;
  /** The organiser's comment on the report. */
  comment?: string;
  /** The contacts are to be deleted on every device. */
  isDeletionAgreed: boolean;
  /** The names that the organiser has let on to the display. */
  approvedNames?: string[];
  refused: RefusedEntry[];
}

export function deriveFacts(eventId: string, entries: StoredEntry[]): EventFacts {
  const event = deriveSettings(eventId, entries);
  return {
    event,
    devices: deriveDevices(entries),
    hasInvited: entriesOf('invite', entries).length > 0,
    ...deriveResults(entries),
    tournament: deriveTournament(entries),
    isDeletionAgreed: isDeletionAgreed(entries, event?.settings.deleteContactsAfter),
    comment: entriesOf('comment', entries).at(-1)?.data.text,
    approvedNames: entriesOf('approval', entries).map(({ data }) => data.name),
    refused: [...entries]
      .sort(inOrder)
      .flatMap(({ writer, number, kind, refused, data }) =>
        refused && data !== null ? { writer, number, kind, cause: refused } : []
      )
  };
}

/** The event as the games and the hub's boards read it. */
export function eventOf({ event, results }: EventFacts, pictures: Pictures): BoothEvent | null {
  return event && { ...event, pictures, result: results[MAIN_PRIZE] ?? null };
}

export const hasSeveralDevices = ({ devices, hasInvited }: EventFacts): boolean =>
  devices.length > 1 || hasInvited;

/** An event from version 1 has no lead until one is picked, unless it has only one device. */
export function leadOf({ lead, devices }: EventFacts): string | undefined {
  return lead?.device ?? (devices.length === 1 ? devices[0].id : undefined);
}

/** How an event pack names the lead. */
export function leadHintOf(facts: EventFacts): LeadHint | undefined {
  const lead = facts.devices.find(({ id }) => id === leadOf(facts));
  return lead && { device: lead.id, name: lead.name, since: facts.lead?.since };
}
