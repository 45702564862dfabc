// What a device does with its own copy of the record. A hub has only the parts in log.ts and bundle.ts.
import * as v from 'valibot';
import { localTime } from '$lib/core/calendar';
import { playerKey } from '$lib/core/names';
import type { PrizeRules } from '$lib/thrifty/boards/eligibility';
import { prizesAt } from '$lib/thrifty/prize-rules';
import { barsFor, type Run, type RunRecord } from '$lib/thrifty/boards/run';
import { forksIn, merge, type CheckedBundle, type Holdings, type Merged } from './bundle';
import { hasFinished, type Device } from './derive-devices';
import { countIn, type Draft } from './entry';
import { leadOf } from './facts';
import { draft, Played } from './kinds';
import { append, offerPictures, store, type Log, type LogState } from './log';
import { draftsFor, hashedId, type OldData } from './old-data';

/** Clocks that are closer than this count as the same. Codes may be on show for some minutes. */
export const CLOCK_TOLERANCE_MS = 10 * 60_000;
/** So many take minutes to cross by QR code, and their bundle's time is then out of date. */
const MANY_ENTRIES = 1000;

export interface DeviceState extends LogState {
  /** Its writer id follows from this, so that a hub can tell that a log is the sender's own. */
  secret: string;
  /** What each other device held when it was last heard from directly. */
  peers: Record<string, Holdings>;
  /** When each other device's log last grew here, by this device's clock. */
  heardAt: Record<string, number>;
  /** The organiser's keys to the contacts. Only the recovery file and a move take them elsewhere. */
  ownKeys?: { publicKey: string; secretKey: string }[];
}

/** This device, as the code that writes needs it. */
export interface Self {
  deviceId: string;
  name: string;
  now: number;
  newId(): string;
}

export interface DeviceLog extends Log {
  state: DeviceState;
  self: Self;
  runs(): Promise<Run[]>;
  /** The runs under any spelling of a name, hidden and unfinished ones included. */
  runsNamed(name: string): Promise<Run[]>;
  dropLog(writer: string): Promise<void>;
}

export const writerOf = ({ secret }: Pick<DeviceState, 'secret'>): string => hashedId(secret);

export const ownDevice = (state: DeviceState): Device | undefined =>
  state.facts.devices.find(({ id }) => id === writerOf(state));

export const isLead = (state: DeviceState): boolean => leadOf(state.facts) === writerOf(state);

const introduction = ({ deviceId, name }: Self): Draft => draft('device', { deviceId, name });

/** Adds to this device's log, which always begins by saying whose it is. */
export function write(log: DeviceLog, drafts: Draft[]): Promise<void> {
  const writer = writerOf(log.state);
  const isFirst = countIn(log.state.heads, writer) === 0;
  return append(log, writer, isFirst ? [introduction(log.self), ...drafts] : drafts, log.self.now);
}

/** Makes this device one of the event's, under its current name. */
export function introduce(log: DeviceLog): Promise<void> {
  const device = ownDevice(log.state);
  const isRenamed = !!device && !!log.self.name && device.name !== log.self.name;
  return write(log, isRenamed ? [introduction(log.self)] : []);
}

/** Resolves to the number of entries that were needed. */
export async function takeOldData(log: DeviceLog, old: OldData): Promise<number> {
  const others = old.devices?.filter(({ id }) => id !== log.self.deviceId);
  const drafts = await draftsFor(log, { ...old, devices: others });
  if (drafts.length > 0) await write(log, drafts);
  if (old.event) await offerPictures(log, old.event.pictures);
  return drafts.length;
}

/** The record that goes by a name, preferring one that has played here, or else a new one. */
export async function playerFor(log: DeviceLog, name: string): Promise<string | undefined> {
  if (!playerKey(name)) return undefined;
  const runs = await log.runsNamed(name);
  const known = runs.find(({ deviceId }) => deviceId === log.self.deviceId) ?? runs[0];
  return known?.player ?? log.self.newId();
}

const prizesHere = ({ facts }: DeviceState): PrizeRules[] => prizesAt(facts.event?.settings);

/** A finish of a prize that has been removed stands too, because the prize may be put back. */
function finishedHere(state: DeviceState): string[] {
  const device = ownDevice(state);
  const undone = prizesHere(state).filter((prize) => !hasFinished(device, prize));
  return Object.keys(device?.finishes ?? {}).filter((id) =>
    undone.every((prize) => prize.id !== id)
  );
}

/** The ids of the prizes for which a run that begins here now is too late. */
export const prizesOver = (state: DeviceState): string[] =>
  [...new Set([...Object.keys(state.facts.results), ...finishedHere(state)])].sort();

/** Records what is not recorded yet of a game played here: its start, its result, its name. */
export async function recordRun(log: DeviceLog, { run, replay }: RunRecord): Promise<void> {
  const about = run.id;
  const kinds = (await log.about([about])).map(({ kind }) => kind);
  const drafts: Draft[] = [];
  const played = v.parse(Played, run);
  // The lead takes a finish to mean that nothing after it can win, whatever a screen had said.
  const finished = finishedHere(log.state);
  if (finished.length > 0)
    played.barredFrom = { ...played.barredFrom, ...barsFor(finished, 'prizeOver') };

  if (!run.isUnfinished && !kinds.includes('run'))
    drafts.push(draft('run', { ...played, replay }, { about }));
  else if (kinds.length === 0) drafts.push(draft('start', played, { about }));
  if (run.name && !kinds.includes('name'))
    drafts.push(
      draft('name', { name: run.name }, { about, player: await playerFor(log, run.name) })
    );
  if (drafts.length > 0) await write(log, drafts);
}

/** The prizes whose hours have ended on this device's clock, where it has yet to say so. */
export function dueToFinish(state: DeviceState, now: number): PrizeRules[] {
  const device = ownDevice(state);
  return prizesHere(state).filter(
    (prize) =>
      device &&
      prize.until &&
      !hasFinished(device, prize) &&
      localTime(now, prize.timeZone) >= prize.until
  );
}

/**
 * Finishes the prizes whose hours have ended, or those that staff choose, which are all unless
 * `ids` is given. Call it only when no game is in progress or waiting to be stored.
 */
export async function finish(
  log: DeviceLog,
  cause: 'hours' | 'staff',
  ids?: string[]
): Promise<void> {
  const prizes = cause === 'hours' ? dueToFinish(log.state, log.self.now) : prizesHere(log.state);
  const drafts = prizes
    .filter(({ id }) => ids?.includes(id) ?? true)
    .map(({ id, until, timeZone }) =>
      draft('finish', { prize: id, hours: cause === 'hours' ? { until, timeZone } : undefined })
    );
  if (drafts.length > 0) await write(log, drafts);
}

/** Leaves this device's log to those who hold more of it. Returns its former writer id. */
function takeNewWriter({ state, self }: DeviceLog): string {
  const former = writerOf(state);
  state.secret = self.newId();
  state.peers = {};
  return former;
}

/** This device has written under numbers that it had used before, so its entries need a new log. */
async function mergeAfterFork(log: DeviceLog, bundle: CheckedBundle): Promise<Merged> {
  const former = takeNewWriter(log);
  const entries = await log.range(former, 0, Infinity);
  await log.dropLog(former);
  Reflect.deleteProperty(log.state.heads, former);
  const writer = writerOf(log.state);
  await store(
    log,
    entries.map((entry) => ({ ...entry, writer }))
  );
  // Entries of the former log were dropped unchecked as known, so it comes whole the next time.
  return merge(log, { ...bundle, entries: bundle.entries.filter((one) => one.writer !== former) });
}

/** Whether the bundle says which entry its sender has under that number. */
const showsEntry = ({ follows, entries }: CheckedBundle, writer: string, number: number): boolean =>
  countIn(follows ?? {}, writer) === number ||
  entries.some((entry) => entry.writer === writer && entry.number === number);

/** Merges a bundle. If it has entries by this device that are lost here, the device was restored. */
async function mergeOnDevice(log: DeviceLog, bundle: CheckedBundle): Promise<Merged> {
  const { state } = log;
  const own = writerOf(state);
  const count = countIn(state.heads, own);
  const isBehind = countIn(bundle.heads, own) > count;
  // A longer log that cannot be compared may be another version, and this is the last chance to part from it.
  const isForked =
    (await forksIn(log, bundle)).includes(own) || (isBehind && !showsEntry(bundle, own, count));
  if (!isForked && !isBehind) return merge(log, bundle);

  if (!isForked) takeNewWriter(log);
  const merged = await (isForked ? mergeAfterFork(log, bundle) : merge(log, bundle));
  // The lead may be relying on a finish from before the restore.
  const finishes = Object.entries(state.facts.devices.find(({ id }) => id === own)?.finishes ?? {});
  await write(
    log,
    finishes.map(([prize, { hours }]) => draft('finish', { prize, hours }))
  );
  return merged;
}

function clockDrafts({ state, self }: DeviceLog, bundle: CheckedBundle, via: Via): Draft[] {
  const isLong = bundle.entries.length > MANY_ENTRIES || !!bundle.later?.length;
  const isOld = via === 'file' || (via === 'codes' && isLong);
  if (isOld || !ownDevice(state)) return [];
  const senderAhead = bundle.madeAt - self.now;
  const isReference = via === 'hub' || bundle.from === leadOf(state.facts);
  if (!isReference && !isLead(state)) return [];
  const [id, aheadMs] = isReference ? [writerOf(state), -senderAhead] : [bundle.from, senderAhead];
  const device = state.facts.devices.find((one) => one.id === id);
  const isNews = device && Math.abs(device.aheadMs - aheadMs) > CLOCK_TOLERANCE_MS;
  return isNews ? [draft('clock', { device: id, aheadMs })] : [];
}

/** The lead answers each device that it hears of, which completes that device's check-in. */
export function welcomeDrafts(state: DeviceState): Draft[] {
  if (!isLead(state)) return [];
  return state.facts.devices
    .filter(({ id, isWelcomed }) => !isWelcomed && id !== writerOf(state) && id in state.heads)
    .map(({ id, name }) => draft('welcome', { device: id, name }));
}

/** A file may be old, so only codes and a hub tell what the sender holds and what time it has. */
export type Via = 'codes' | 'file' | 'hub';

export async function receive(log: DeviceLog, bundle: CheckedBundle, via: Via): Promise<Merged> {
  const { state, self } = log;
  const merged = await mergeOnDevice(log, bundle);
  for (const writer of merged.writers) state.heardAt[writer] = self.now;
  if (via === 'codes') {
    state.heardAt[bundle.from] = self.now;
    state.peers[bundle.from] = { heads: bundle.heads, picturesTag: bundle.picturesTag };
  }
  const answers = [...welcomeDrafts(state), ...clockDrafts(log, bundle, via)];
  if (answers.length > 0) await write(log, answers);
  return merged;
}
