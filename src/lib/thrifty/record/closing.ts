import { localTime } from '$lib/core/calendar';
import { playerKey } from '$lib/core/names';
import type { Row } from '$lib/thrifty/boards/board';
import {
  isWithinHours,
  startOf,
  whyNotForPrize,
  type Excusable,
  type PrizeRules
} from '$lib/thrifty/boards/eligibility';
import { prizeBoard } from '$lib/thrifty/boards/prize';
import { prizesAt } from '$lib/thrifty/prize-rules';
import type { Run } from '$lib/thrifty/boards/run';
import { drawOrder } from './awards';
import { hasFinished, unnamedDevice } from './derive-devices';
import { CLOCK_TOLERANCE_MS } from './device-log';
import { countIn } from './entry';
import { leadOf, type EventFacts } from './facts';
import type { Closing } from './kinds';
import type { LogState } from './log';
import {
  byPlayersOf,
  disqualifiedRuns,
  finalOf,
  headOf,
  lineFrom,
  otherHolders,
  outOf,
  standingOf,
  type PrizeStanding
} from './standing';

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
  | 'finalists'
  | 'twoPrizes'
  | 'disqualified'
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
export interface PrizeReview extends PrizeStanding {
  /** Every player's best run, whether or not they hold another prize. */
  board: Row[];
  /** It is open, and its final has yet to be played out. */
  awaitsFinal: boolean;
  devices: DeviceStatus[];
  uncounted: Uncounted[];
  sharedNames: SharedName[];
  warnings: PrizeWarning[];
}

const topOf = (board: Row[], prize: PrizeRules): Run[] =>
  headOf(board, prize).map(({ run }) => run);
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

/** Whether a run was simply played in another prize's hours, by a clock that is not known to be wrong. */
function isOfOtherHours({ event, devices }: EventFacts, prize: PrizeRules): (run: Run) => boolean {
  const prizes = prizesAt(event?.settings);
  const wrongClocks = devices.filter(({ aheadMs }) => Math.abs(aheadMs) > CLOCK_TOLERANCE_MS);
  return (run) =>
    !isWithinHours(prize, startOf(run)) &&
    prizes.some((other) => isWithinHours(other, startOf(run))) &&
    wrongClocks.every(({ deviceId }) => deviceId !== run.deviceId);
}

/** The runs that would place if every run that the organiser can count did count. */
function uncountedIn(facts: EventFacts, runs: Run[], prize: PrizeRules): Uncounted[] {
  const isElsewhere = isOfOtherHours(facts, prize);
  const excused = new Map<Run, Run>();
  const generous = runs.map((run) => {
    const isDecided = run.counts?.[prize.id] !== undefined;
    if (isDecided || !run.name || !whyNotForPrize(run, prize) || isElsewhere(run)) return run;
    const counted = { ...run, counts: { [prize.id]: true } };
    excused.set(counted, run);
    return counted;
  });
  if (excused.size === 0) return [];
  const line = lineFrom(prizeBoard(generous, prize), runs, outOf(facts, prize.id));
  return topOf(line, prize).flatMap((counted, at) => {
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
function sharedNamesIn(runs: Run[], board: Row[], prize: PrizeRules, out: string[]): SharedName[] {
  const personOf = ({ person = '' }: Run): string => person;
  const isOut = byPlayersOf(out, runs, personOf);
  const asOne = topOf(lineFrom(board, runs, out), prize);
  const apart = topOf(
    prizeBoard(runs, prize, personOf).filter(({ run }) => !isOut(run)),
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

/** Whether the board would now send other players to the final than those who played it. */
function hasOtherFinalists(
  facts: EventFacts,
  runs: Run[],
  board: Row[],
  prize: PrizeRules
): boolean {
  const final = finalOf(facts, prize);
  if (!final) return false;
  const out = outOf(facts, prize.id);
  const isFinalist = byPlayersOf(final, runs);
  const seats =
    Math.max(prize.finalists, final.length) - final.filter((id) => out.includes(id)).length;
  return lineFrom(board, runs, out)
    .slice(0, seats)
    .some(({ run }) => !isFinalist(run));
}

/** Whether the runs that are here now would give the places to others than those who hold them. */
function isOutdated({ result, winners, line, prize }: PrizeStanding): boolean {
  const holders = winners.filter(({ place }) => place).map(({ runId }) => runId);
  const wanted = idsOf(line.slice(0, prize.places).map(({ run }) => run));
  return !!result && holders.join() !== wanted.join();
}

/**
 * Closing, the admin and `thrifty results` all go by this. The lead needs no finish where
 * `hasLeadsRuns`, that is, on the lead itself or with its own backup at hand.
 */
export function reviewPrize(
  state: LogState,
  runs: Run[],
  prize: PrizeRules,
  now: number,
  hasLeadsRuns = true
): PrizeReview {
  const { facts } = state;
  const board = prizeBoard(runs, prize);
  const standing = standingOf(facts, runs, prize, board);
  const { result, line, winners } = standing;
  const devices = deviceStatuses(state, runs, prize, hasLeadsRuns);
  const uncounted = uncountedIn(facts, runs, prize);
  const sharedNames = sharedNamesIn(runs, board, prize, outOf(facts, prize.id));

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
  warnIf(hasOtherFinalists(facts, runs, board, prize), 'finalists');
  function isWonByOneOf(ids: string[]): boolean {
    const isTheirs = byPlayersOf(ids, runs);
    return winners.some(({ run }) => run && isTheirs(run));
  }
  warnIf(isWonByOneOf(otherHolders(facts, prize.id)), 'twoPrizes');
  warnIf(isWonByOneOf(disqualifiedRuns(facts)), 'disqualified');
  warnIf(isOutdated(standing), 'late');
  const awaitsFinal = !result && prize.finalists > 0 && line.length > 1 && !finalOf(facts, prize);
  return { ...standing, board, awaitsFinal, devices, uncounted, sharedNames, warnings };
}

/** The head of the line, and a draw in which each of the others has one ticket. */
export function decide(
  line: Row[],
  prize: PrizeRules,
  seed: number
): Pick<Closing, 'entrants' | 'winners' | 'drawn' | 'tickets' | 'seed'> {
  const entrants = line.map(({ run }) => run.id);
  const winners = entrants.slice(0, prize.places);
  const tickets = prize.draw ? drawOrder(entrants, winners, seed) : [];
  return { entrants, winners, drawn: tickets[0] ?? null, tickets: tickets.length, seed };
}
