// Turns what version 1 stored into entries: on a device, in a hub, and in backups and event packs.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { canonical } from '$lib/core/canonical';
import { playerKey } from '$lib/core/names';
import type { BoothEvent } from '$lib/event/schema';
import { playerOfTurn, type Tournament } from '$lib/thrifty/boards/bracket';
import type { RunRecord } from '$lib/thrifty/boards/run';
import { deriveSettings } from './derive-settings';
import type { Draft, StoredEntry } from './entry';
import { deriveResults } from './derive-results';
import { draft, entriesOf, Played, type LeadHint } from './kinds';
import { groupedByAbout, type Log } from './log';

/** Runs, an event and a tournament that are in no log yet. */
export interface OldData {
  event?: BoothEvent | null;
  lead?: LeadHint;
  /** Their replays have been checked. */
  records?: RunRecord[];
  /** The other devices that were known. */
  devices?: { id: string; name: string }[];
  tournament?: Tournament;
}

/** Every device that upgrades the same thing gives it the same id. */
export const hashedId = (...parts: string[]): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts)))).slice(0, 24);

function runDrafts({ run, replay }: RunRecord): Draft[] {
  const about = run.id;
  if (run.erased) return [{ kind: 'run', about, data: null }];
  const played = v.parse(Played, run);
  const drafts = [
    run.isUnfinished
      ? draft('start', played, { about })
      : draft('run', { ...played, replay, isOld: true }, { about })
  ];
  const { name, revisions } = run;
  // One name on two devices gives two records, so that the organiser can still tell them apart.
  const player = name ? hashedId(run.eventId, run.deviceId, playerKey(name)) : undefined;
  if (name || revisions.name > 0)
    drafts.push(draft('name', { name, revision: revisions.name }, { about, player }));
  for (const field of ['hidden', 'staff'] as const) {
    const revision = revisions[field];
    if (run[field] || revision > 0)
      drafts.push(draft('mark', { [field]: run[field], revision }, { about }));
  }
  return drafts;
}

/** The record of a player in a tournament of version 1. */
export const oldSeatRecord = (eventId: string, name: string): string =>
  hashedId(eventId, 'tournament', playerKey(name));

function tournamentDrafts(eventId: string, { players, log }: Tournament): Draft[] {
  const about = hashedId(eventId, ...players);
  const records = players.map((name) => oldSeatRecord(eventId, name));
  return [
    draft('tournament', { size: players.length, isOld: true }, { about }),
    ...players.map((name, seat) => draft('seat', { seat, name }, { about, player: records[seat] })),
    ...log.map((step, at) => {
      const seat =
        step.type === 'turn' ? playerOfTurn({ players, log: log.slice(0, at) }, step.match) : -1;
      return draft('step', { at, step, isOld: true }, { about, player: records[seat] });
    })
  ];
}

/** A copy of the event is recorded only if it changes a setting or brings a result or a lead. */
function eventDrafts(old: OldData, general: StoredEntry[]): Draft[] {
  if (!old.event) return [];
  const { id, createdAt, settings, revisions, result } = old.event;
  const copy = draft('event', { id, createdAt, settings, revisions, result, lead: old.lead });
  const withCopy = [...general, { ...copy, writer: '', number: 0, stamp: Infinity }];
  const [before, after] = [general, withCopy].map((entries) =>
    canonical([deriveSettings(id, entries), deriveResults(entries)])
  );
  return before === after ? [] : [copy];
}

function deviceDrafts({ devices = [] }: OldData, general: StoredEntry[]): Draft[] {
  const known = new Set([
    ...entriesOf('device', general).map(({ data }) => data.deviceId),
    ...entriesOf('welcome', general).map(({ data }) => data.device)
  ]);
  return devices
    .filter(({ id }) => id && !known.has(id))
    .map(({ id, name }) => draft('welcome', { device: id, name, isOld: true }));
}

/** Whether a stored entry makes the draft needless: it says the same, or was erased. */
function covers(stored: Draft, wanted: Draft): boolean {
  if (stored.kind === 'end' || (stored.kind === 'run' && stored.data === null)) return true;
  if (stored.kind !== wanted.kind || stored.player !== wanted.player) return false;
  if (wanted.kind === 'run') return wanted.data !== null;
  if (wanted.kind === 'step' && stored.data)
    return (stored.data as { at: number }).at === (wanted.data as { at: number }).at;
  return stored.data === null || canonical(stored.data) === canonical(wanted.data);
}

/** The entries for what the record lacks of `old`, so that importing it twice adds nothing. */
export async function draftsFor(log: Log, old: OldData): Promise<Draft[]> {
  const general = await log.general();
  const wanted = [
    ...(old.records ?? []).flatMap(runDrafts),
    ...(old.tournament ? tournamentDrafts(log.state.eventId, old.tournament) : [])
  ];
  const stored = await log.about([...new Set(wanted.map(({ about = '' }) => about))]);
  const about = groupedByAbout(stored.filter(({ refused }) => !refused));
  return [
    ...eventDrafts(old, general),
    ...deviceDrafts(old, general),
    ...wanted.filter((one) => !about(one.about ?? '').some((entry) => covers(entry, one)))
  ];
}
