import * as v from 'valibot';
import { canonical } from '$lib/core/canonical';
import { shortCode } from '$lib/core/short-code';
import type { PrizeResult } from '$lib/event/schema';
import { PRIZE_ID } from '$lib/thrifty/event-rules';
import { inOrder, type StoredEntry } from './entry';
import { Closing, entriesOf, type EntryOf } from './kinds';

export interface Lead {
  device: string;
  /** The entry that appointed it. Empty if only an event pack has named it so far. */
  appointment: string;
  /** The stamp of that entry. */
  since: number;
}

/** It does not name the log, because a restored device moves its entries to a new one. */
export const appointmentId = ({ data, stamp }: EntryOf<'lead'>): string =>
  `${data.device}.${stamp}`;

export interface Conflict {
  prize: string;
  result: Closing;
}

export interface Results {
  lead: Lead | null;
  /** The result that stands, by prize. */
  results: Record<string, Closing>;
  /** Results from a device that does not lead, which the lead has not dealt with. */
  conflicts: Conflict[];
}

function fromVersion1(result: PrizeResult): Conflict {
  const id = `old-${result.closedAt}-${shortCode(canonical([result.winners, result.drawn]))}`;
  return { prize: PRIZE_ID, result: v.parse(Closing, { ...result, id }) };
}

/** Every result that some device has held, and that no later closing or reopening had seen. */
function unsettled(entries: StoredEntry[]): Conflict[] {
  const closes = entriesOf('close', entries).map(({ data }) => data);
  const reopens = entriesOf('reopen', entries).map(({ data }) => data);
  const seen = new Set([...closes, ...reopens].flatMap((data) => data.seen));
  const all = [
    ...entriesOf('event', entries).flatMap(({ data }) =>
      data.result ? fromVersion1(data.result) : []
    ),
    ...closes.map(({ prize, result }) => ({ prize, result: v.parse(Closing, result) }))
  ];
  const distinct = new Map(all.map((one) => [one.result.id, one]));
  return [...distinct.values()].filter(({ result }) => !seen.has(result.id));
}

/** The results that the lead took over, and what it has closed and reopened since. */
function resultsUnder(appointment: EntryOf<'lead'>, entries: StoredEntry[]): Results['results'] {
  const results = { ...appointment.data.results };
  const acts = [...entriesOf('close', entries), ...entriesOf('reopen', entries)].sort(inOrder);
  for (const { writer, kind, data } of acts) {
    if (writer !== appointment.data.device || data.under !== appointmentId(appointment)) continue;
    if (kind === 'close') results[data.prize] = (data as EntryOf<'close'>['data']).result;
    else Reflect.deleteProperty(results, data.prize);
  }
  return v.parse(v.record(v.string(), Closing), results);
}

/** With no lead to choose, a result stands only while it is the only one. */
function undisputed(candidates: Conflict[]): Results['results'] {
  const alone = candidates.filter((one) =>
    candidates.every((other) => other === one || other.prize !== one.prize)
  );
  return Object.fromEntries(alone.map(({ prize, result }) => [prize, result]));
}

export function deriveResults(entries: StoredEntry[]): Results {
  const candidates = unsettled(entries);
  const appointment = entriesOf('lead', entries).at(-1);
  const named = entriesOf('event', entries)
    .flatMap(({ data }) => data.lead ?? [])
    .sort((a, b) => (a.since ?? 0) - (b.since ?? 0))
    .at(-1);

  let lead: Lead | null = null;
  let results: Results['results'] = {};
  if (appointment) {
    lead = {
      device: appointment.data.device,
      appointment: appointmentId(appointment),
      since: appointment.stamp
    };
    results = resultsUnder(appointment, entries);
  } else if (named) {
    lead = { device: named.device, appointment: '', since: named.since ?? 0 };
  } else {
    results = undisputed(candidates);
  }
  const conflicts = candidates.filter(({ prize, result }) => results[prize]?.id !== result.id);
  return { lead, results, conflicts };
}
