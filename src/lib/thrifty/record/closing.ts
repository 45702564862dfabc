import { localTime } from '$lib/core/calendar';
import { playerKey } from '$lib/core/names';
import { createRandom } from '$lib/core/random';
import type { Row } from '$lib/thrifty/boards/board';
import { whyNotForPrize, type Excusable, type PrizeRules } from '$lib/thrifty/boards/eligibility';
import { prizeBoard } from '$lib/thrifty/boards/prize';
import type { Run } from '$lib/thrifty/boards/run';
import { hasFinished, unnamedDevice } from './derive-devices';
import { CLOCK_TOLERANCE_MS } from './device-log';
import { countIn } from './entry';
import { leadOf } from './facts';
import type { Closing } from './kinds';
import type { LogState } from './log';

export type WarningCode =
  | 'notFinished'
  | 'missing'
  | 'notCheckedIn'
  | 'clock'
  | 'refused'
  | 'absent'
  | 'hoursNotOver'
  | 'uncounted'
  | 'sameName'
  | 'conflict'
  | 'late';

/** A reason why the board here may not be the true one. `device` is a name. */
export interface PrizeWarning {
  code: WarningCode;
  device: string | null;
}

export interface DeviceStatus {
  id: string;
  name: string;
  isLead: boolean;
  aheadMs: number;
  /** Empty when it has finished and all of its entries are here. */
  problems: WarningCode[];
}

export interface Uncounted {
  run: Run;
  reason: Excusable;
  /** Where it would stand. */
  place: number;
}

/** A name that was given on several devices, split into the people that it may stand for. */
export interface SharedName {
  name: string;
  people: Run[][];
}

/** All that closing a prize has to weigh. */
export interface PrizeReview {
  board: Row[];
  result: Closing | undefined;
  devices: DeviceStatus[];
  uncounted: Uncounted[];
  sharedNames: SharedName[];
  warnings: PrizeWarning[];
}

const winnersOf = (board: Row[], { places }: PrizeRules): Run[] =>
  board.slice(0, places).map(({ run }) => run);
const idsOf = (runs: Run[]): string[] => runs.map(({ id }) => id);

export function deviceStatuses(
  { facts, heads, known, forked }: LogState,
  runs: Run[],
  prize: PrizeRules | null,
  hasLeadsRuns: boolean
): DeviceStatus[] {
  const statuses = facts.devices.map((device): DeviceStatus => {
    const { id, name, aheadMs } = device;
    const isLead = id === leadOf(facts);
    const problems: WarningCode[] = [];
    if (!(id in heads) && !known[id]) problems.push('notCheckedIn');
    else if ((known[id] ?? 0) > countIn(heads, id) || forked.includes(id)) problems.push('missing');
    else if (prize && !(isLead && hasLeadsRuns) && !hasFinished(device, prize))
      problems.push('notFinished');
    if ((prize?.from || prize?.until) && Math.abs(aheadMs) > CLOCK_TOLERANCE_MS)
      problems.push('clock');
    if (facts.refused.some(({ writer }) => writer === id)) problems.push('refused');
    return { id, name, isLead, aheadMs, problems };
  });

  // Devices that are known only from their runs, or from a log that has not all arrived.
  const introduced = new Set(facts.devices.flatMap(({ id, deviceId }) => [id, deviceId]));
  const played = runs.filter((run) => run.venue === 'booth').map(({ deviceId }) => deviceId);
  const unread = Object.keys(known).filter((id) => known[id] > countIn(heads, id));
  const strangers = [...new Set([...played, ...unread])].filter((id) => id && !introduced.has(id));
  return [
    ...statuses,
    ...strangers.map((id): DeviceStatus => {
      const problem = unread.includes(id) ? 'missing' : 'notCheckedIn';
      return { id, name: unnamedDevice(id), isLead: false, aheadMs: 0, problems: [problem] };
    })
  ];
}

/** The runs that would place if every run that the organiser can count did count. */
function uncountedIn(runs: Run[], prize: PrizeRules): Uncounted[] {
  const excused = new Map<Run, Run>();
  const generous = runs.map((run) => {
    if (run.counts !== undefined || !run.name || !whyNotForPrize(run, prize)) return run;
    const counted = { ...run, counts: true };
    excused.set(counted, run);
    return counted;
  });
  if (excused.size === 0) return [];
  return winnersOf(prizeBoard(generous, prize), prize).flatMap((counted, at) => {
    const run = excused.get(counted);
    return run ? { run, reason: whyNotForPrize(run, prize) as Excusable, place: at + 1 } : [];
  });
}

/** One name's runs, by the person that each device took them to be. Who played first comes first. */
export function peopleAmong(runs: Run[]): Run[][] {
  const inOrder = [...runs].sort((a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1));
  const persons = new Set(inOrder.map(({ person }) => person));
  return [...persons].map((person) => inOrder.filter((run) => run.person === person));
}

/** The names for which it changes the winners whether they are one person or several. */
function sharedNamesIn(runs: Run[], board: Row[], prize: PrizeRules): SharedName[] {
  const asOne = winnersOf(board, prize);
  const apart = winnersOf(
    prizeBoard(runs, prize, ({ person = '' }) => person),
    prize
  );
  const isSame = idsOf(asOne).join() === idsOf(apart).join();
  const winningNames = new Map([...asOne, ...apart].map(({ name }) => [playerKey(name), name]));

  const keys = new Map(
    [...new Set(runs.map(({ name }) => name))].map((name) => [name, playerKey(name)])
  );
  return [...winningNames].flatMap(([key, name]) => {
    const own = runs.filter((run) => keys.get(run.name) === key);
    const people = peopleAmong(own);
    // If one of them is staff or hidden, the others may be that person too.
    const isOneBarred = people.some((theirs) => theirs.every((run) => run.staff || run.hidden));
    const differs = (one: Run[], other: Run[]): boolean =>
      one.some((run) => own.includes(run) && !other.includes(run));
    const matters = isOneBarred || (!isSame && (differs(asOne, apart) || differs(apart, asOne)));
    return people.length > 1 && matters ? { name, people } : [];
  });
}

/**
 * Closing, the admin and `thrifty results` all go by this. The lead needs no finish where
 * `hasLeadsRuns`, that is, on the lead itself or with its own backup at hand.
 */
export function reviewPrize(
  state: LogState,
  runs: Run[],
  prize: PrizeRules & { devices?: number },
  now: number,
  hasLeadsRuns = true
): PrizeReview {
  const { facts } = state;
  const board = prizeBoard(runs, prize);
  const result = facts.results[prize.id] as Closing | undefined;
  const devices = deviceStatuses(state, runs, prize, hasLeadsRuns);
  const uncounted = uncountedIn(runs, prize);
  const sharedNames = sharedNamesIn(runs, board, prize);

  const nameOf = (deviceId: string): string =>
    facts.devices.find((device) => device.deviceId === deviceId)?.name ?? unnamedDevice(deviceId);
  const warnings: PrizeWarning[] = [
    ...devices.flatMap(({ name, problems }) => problems.map((code) => ({ code, device: name }))),
    ...uncounted.map(({ run }) => ({ code: 'uncounted' as const, device: nameOf(run.deviceId) })),
    ...sharedNames.map(() => ({ code: 'sameName' as const, device: null })),
    ...facts.conflicts
      .filter((conflict) => conflict.prize === prize.id)
      .map((conflict) => ({ code: 'conflict' as const, device: conflict.result.closedOn }))
  ];
  const warnIf = (applies: boolean, code: WarningCode): unknown =>
    applies && warnings.push({ code, device: null });
  warnIf(devices.length < (prize.devices ?? 0), 'absent');
  const isInPlay = !result && !facts.devices.every((device) => hasFinished(device, prize));
  warnIf(isInPlay && localTime(now, prize.timeZone) < prize.until, 'hoursNotOver');
  warnIf(!!result && result.winners.join() !== idsOf(winnersOf(board, prize)).join(), 'late');
  return { board, result, devices, uncounted, sharedNames, warnings };
}

/** The top of the board, and a draw in which each of its players has one ticket. */
export function decide(
  board: Row[],
  prize: PrizeRules,
  seed: number
): Pick<Closing, 'winners' | 'drawn' | 'tickets' | 'seed'> {
  return {
    winners: idsOf(winnersOf(board, prize)),
    drawn: board.length > 0 ? board[createRandom(seed)(0, board.length - 1)].run.id : null,
    tickets: board.length,
    seed
  };
}
