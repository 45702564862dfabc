import { canonical } from '$lib/core/canonical';
import { fail } from '$lib/core/errors/error';
import type { BoothEvent } from '$lib/event/schema';
import type { PrizeRules } from '$lib/thrifty/boards/eligibility';
import type { Run } from '$lib/thrifty/boards/run';
import { isListed } from '$lib/thrifty/boards/standings';
import { awardsOf, lineOf, losesPrize, type Award } from './awards';
import { decide, reviewPrize, type PrizeReview } from './closing';
import {
  introduce,
  isLead,
  ownDevice,
  takeOldData,
  welcomeDrafts,
  write,
  writerOf,
  type DeviceLog
} from './device-log';
import { draft, type Closing, type DataOf, type FollowUp } from './kinds';
import {
  byPlayersOf,
  disqualifiedRuns,
  finalOf,
  otherHolders,
  prizesOf,
  standingOf
} from './standing';

/** Gives `device` the lead, with the results as they stand here. */
export async function appoint(log: DeviceLog, device = writerOf(log.state)): Promise<void> {
  await write(log, [draft('lead', { device, results: log.state.facts.results })]);
  await write(log, welcomeDrafts(log.state));
}

export async function createEvent(log: DeviceLog, event: BoothEvent): Promise<void> {
  await takeOldData(log, { event });
  await appoint(log);
}

/** Notes that the event is being offered to another device, so that closing asks after it. */
export async function invite(log: DeviceLog): Promise<void> {
  await introduce(log);
  if (isLead(log.state) && !log.state.facts.lead) await appoint(log);
  if (!log.state.facts.hasInvited) await write(log, [draft('invite', {})]);
}

function prizeOf({ state }: DeviceLog, id: string): PrizeRules {
  return prizesOf(state.facts).find((prize) => prize.id === id) ?? fail('prize.none');
}

function asLead({ state }: DeviceLog, prize: string): DataOf<'reopen'> {
  if (!isLead(state)) fail('prize.notLead');
  const { lead, results, conflicts } = state.facts;
  const others = conflicts
    .filter((conflict) => conflict.prize === prize)
    .map(({ result }) => result);
  const seen = [...others, ...(prize in results ? [results[prize]] : [])].map(({ id }) => id);
  return { prize, under: lead?.appointment ?? '', seen };
}

/** What the organiser agreed to: the winners and the warnings that were on the screen. */
export const summaryOf = ({ line, prize, warnings }: PrizeReview): string =>
  canonical([line.slice(0, prize.places).map(({ run }) => run.id), prize.draw, warnings]);

export interface ClosingRequest {
  prize: string;
  /** From `summaryOf`. Closing is refused if anything in it has changed since. */
  agreedTo: string;
  /** The organiser says that a device is missing from the list. */
  isDeviceAbsent: boolean;
  seed: number;
}

export async function closePrize(log: DeviceLog, request: ClosingRequest): Promise<void> {
  const { state, self } = log;
  const prize = prizeOf(log, request.prize);
  const authority = asLead(log, prize.id);
  const review = reviewPrize(state, await log.runs(), prize, self.now);
  if (review.result) fail('prize.alreadyClosed');
  if (review.awaitsFinal) fail('prize.finalNotPlayed');
  if (summaryOf(review) !== request.agreedTo) fail('prize.changed');
  const absent = request.isDeviceAbsent ? [{ code: 'absent', device: null }] : [];
  const result: Closing = {
    id: self.newId(),
    closedAt: self.now,
    closedOn: ownDevice(state)?.name ?? '',
    ...decide(review.line, prize, request.seed),
    holders: otherHolders(state.facts, prize.id),
    final: finalOf(state.facts, prize),
    warnings: [...review.warnings, ...absent]
  };
  await write(log, [draft('close', { ...authority, result })]);
}

/** Takes back the result, and sets aside any that are in conflict with it. */
export async function reopenPrize(log: DeviceLog, prize: string): Promise<void> {
  await write(log, [draft('reopen', asLead(log, prize))]);
}

/** Settles a conflict: `result` stands, and the others are set aside. */
export async function keepResult(log: DeviceLog, prize: string, result: Closing): Promise<void> {
  const kept = { ...result, id: log.self.newId() };
  await write(log, [draft('close', { ...asLead(log, prize), result: kept })]);
}

/** Only the lead undoes a finish, because it would otherwise go on trusting that finish. */
export async function resumeDevice(log: DeviceLog, device: string, prize: string): Promise<void> {
  asLead(log, prize);
  const finish = log.state.facts.devices.find(({ id }) => id === device)?.finishes[prize];
  if (finish) await write(log, [draft('resume', { prize, device, after: finish.stamp })]);
}

/** Seats the head of the line in a tournament, whose outcome then decides the places. */
export async function beginFinal(log: DeviceLog, id: string): Promise<void> {
  const { facts } = log.state;
  asLead(log, id);
  const { prize, line, result } = standingOf(facts, await log.runs(), prizeOf(log, id));
  if (result) fail('prize.alreadyClosed');
  if (facts.tournament) fail('prize.tournamentUnderWay');
  const runs = line.slice(0, prize.finalists).map(({ run }) => run);
  if (runs.length < 2) fail('prize.tooFewFinalists');
  const about = log.self.newId();
  const final = { prize: id, runs: runs.map((run) => run.id) };
  await write(log, [
    draft('tournament', { size: runs.length, final }, { about }),
    ...runs.map(({ name, player }, seat) => draft('seat', { seat, name }, { about, player }))
  ]);
}

export interface FollowUpRequest extends Pick<FollowUp, 'run' | 'status' | 'reason'> {
  prize: string;
  /** The id of the result that was on the screen. */
  of: string;
  /** Used only for a result of version 1, which kept no seed. */
  seed: number;
}

function resultOnScreen({ state }: DeviceLog, prize: string, id: string): Closing {
  const result = state.facts.results[prize] as Closing | undefined;
  return result?.id === id ? result : fail('prize.resultChanged');
}

function writeFollowUp(
  log: DeviceLog,
  prize: string,
  of: string,
  followUp: FollowUp | null
): Promise<void> {
  // It sets aside no conflict, so it has seen only the result that it follows.
  const authority = { ...asLead(log, prize), seen: [of] };
  return write(log, [draft('followUp', { ...authority, of, id: log.self.newId(), followUp })]);
}

/** What `after` gives to a run that did not hold it in `before`. Moving up a place is not counted. */
function gained(before: Closing, after: Closing): Award[] {
  const { current } = awardsOf(before);
  return awardsOf(after).current.filter((award) =>
    current.every(({ runId, place }) => runId !== award.runId || !place !== !award.place)
  );
}

/** Tells whether a run may be given something now. One that has not reached this device stops it. */
function mayGain(
  log: DeviceLog,
  runs: Run[],
  prize: string,
  result: Closing
): (award: Award) => boolean {
  const { facts } = log.state;
  const isOut = byPlayersOf([...otherHolders(facts, prize), ...disqualifiedRuns(facts)], runs);
  const { current } = awardsOf(result);
  return ({ runId }) => {
    const run = runs.find(({ id }) => id === runId) ?? fail('prize.runNotHere');
    // Two entrants may have been joined since. Whoever holds the draw moves up until they collect it.
    const settled = current.filter((held) => held.runId !== runId || held.status === 'collected');
    const isSettled = byPlayersOf(
      settled.map((held) => held.runId),
      runs
    );
    return isListed(run) && !isOut(run) && !isSettled(run);
  };
}

/** Records what became of a winner. If they lose the prize, it goes to the next who can still win. */
export async function followUp(log: DeviceLog, request: FollowUpRequest): Promise<void> {
  const { prize, of, run, status, seed } = request;
  const result = resultOnScreen(log, prize, of);
  if (awardsOf(result).current.every(({ runId }) => runId !== run)) fail('prize.resultChanged');
  const reason = request.reason.trim();
  if (status === 'disqualified' && !reason) fail('prize.needsReason');
  const step: FollowUp = { run, status, reason, at: log.self.now, passedOver: [] };

  if (losesPrize(status)) {
    const runs = await log.runs();
    if (!lineOf(result).entrants) {
      const { line } = standingOf(log.state.facts, runs, prizeOf(log, prize));
      const isWinner = byPlayersOf(result.winners, runs);
      const others = line.filter((row) => !isWinner(row.run)).map((row) => row.run.id);
      Object.assign(step, { entrants: [...result.winners, ...others], seed });
    }
    const isAllowed = mayGain(log, runs, prize, result);
    const after = { ...result, followUps: [...(result.followUps ?? []), step] };
    for (let barred; (barred = gained(result, after).find((award) => !isAllowed(award)));)
      step.passedOver.push(barred.runId);
  }
  await writeFollowUp(log, prize, of, step);
}

/** Takes back the last follow-up, unless that would give someone a second prize. */
export async function undoFollowUp(log: DeviceLog, prize: string, of: string): Promise<void> {
  const result = resultOnScreen(log, prize, of);
  const runs = await log.runs();
  const restored = gained(result, { ...result, followUps: result.followUps?.slice(0, -1) });
  const isRestored = byPlayersOf(
    restored.map(({ runId }) => runId),
    runs
  );
  const holders = otherHolders(log.state.facts, prize);
  if (runs.some((run) => holders.includes(run.id) && isRestored(run))) fail('prize.holdsAnother');
  await writeFollowUp(log, prize, of, null);
}
