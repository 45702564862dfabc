import * as v from 'valibot';
import { canonical } from '$lib/core/canonical';
import { shortCode } from '$lib/core/short-code';
import { MAIN_PRIZE } from '$lib/event/prizes';
import type { PrizeResult } from '$lib/event/schema';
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
  return { prize: MAIN_PRIZE, result: v.parse(Closing, { ...result, id }) };
}

function followedUp(result: Closing, { id, followUp }: EntryOf<'followUp'>['data']): Closing {
  const before = result.followUps ?? [];
  const followUps = followUp ? [...before, followUp] : before.slice(0, -1);
  const parsed = v.safeParse(Closing, { ...result, id, followUps });
  return parsed.success ? parsed.output : result;
}

/** Every result that some device has held, and that no later closing or reopening had seen. */
function unsettled(entries: StoredEntry[]): Conflict[] {
  const closes = entriesOf('close', entries).map(({ data }) => data);
  const reopens = entriesOf('reopen', entries).map(({ data }) => data);
  const followUps = entriesOf('followUp', entries).map(({ data }) => data);
  const seen = new Set([...closes, ...reopens, ...followUps].flatMap((data) => data.seen));
  const all = [
    ...entriesOf('event', entries).flatMap(({ data }) =>
      data.result ? fromVersion1(data.result) : []
    ),
    ...closes.map(({ prize, result }) => ({ prize, result: v.parse(Closing, result) }))
  ];
  const distinct = new Map(all.map((one) => [one.result.id, one]));
  // A lead may follow up a result that is known here only from its appointment.
  const carried = entriesOf('lead', entries).flatMap(({ data }) => Object.values(data.results));
  for (const data of followUps) {
    const before = distinct.get(data.of)?.result ?? carried.find(({ id }) => id === data.of);
    if (before) distinct.set(data.id, { prize: data.prize, result: followedUp(before, data) });
  }
  return [...distinct.values()].filter(({ result }) => !seen.has(result.id));
}

/** The entries that only a lead may write, earliest first. */
export const actsOfLeads = (entries: StoredEntry[]): EntryOf<'close' | 'reopen' | 'followUp'>[] =>
  (['close', 'reopen', 'followUp'] as const)
    .flatMap((kind) => entriesOf(kind, entries))
    .sort(inOrder);

/** The results that the lead took over, and what it has closed and reopened since. */
function resultsUnder(appointment: EntryOf<'lead'>, entries: StoredEntry[]): Results['results'] {
  const results = { ...appointment.data.results };
  const acts = actsOfLeads(entries);
  for (const { writer, kind, data } of acts) {
    if (writer !== appointment.data.device || data.under !== appointmentId(appointment)) continue;
    if (kind === 'close') results[data.prize] = (data as EntryOf<'close'>['data']).result;
    else if (kind === 'reopen') Reflect.deleteProperty(results, data.prize);
    else if ('of' in data && results[data.prize]?.id === data.of)
      results[data.prize] = followedUp(results[data.prize], data);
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
