import { canonical } from '$lib/core/canonical';
import { fail } from '$lib/core/errors/error';
import type { BoothEvent } from '$lib/event/schema';
import type { PrizeRules } from '$lib/thrifty/boards/eligibility';
import { prizeRulesAt } from '$lib/thrifty/event-rules';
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
import { draft, type Closing, type DataOf } from './kinds';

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

function prizeOf({ state }: DeviceLog): PrizeRules {
  return prizeRulesAt(state.facts.event?.settings ?? null) ?? fail('prize.none');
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
export const summaryOf = ({ board, warnings }: PrizeReview, { places }: PrizeRules): string =>
  canonical([board.slice(0, places).map(({ run }) => run.id), warnings]);

export interface ClosingRequest {
  /** From `summaryOf`. Closing is refused if anything in it has changed since. */
  agreedTo: string;
  /** The organiser says that a device is missing from the list. */
  isDeviceAbsent: boolean;
  seed: number;
}

export async function closePrize(log: DeviceLog, request: ClosingRequest): Promise<void> {
  const { state, self } = log;
  const prize = prizeOf(log);
  const authority = asLead(log, prize.id);
  const review = reviewPrize(state, await log.runs(), prize, self.now);
  if (review.result) fail('prize.alreadyClosed');
  if (summaryOf(review, prize) !== request.agreedTo) fail('prize.changed');
  const absent = request.isDeviceAbsent ? [{ code: 'absent', device: null }] : [];
  const result: Closing = {
    id: self.newId(),
    closedAt: self.now,
    closedOn: ownDevice(state)?.name ?? '',
    ...decide(review.board, prize, request.seed),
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
export async function resumeDevice(log: DeviceLog, device: string): Promise<void> {
  const { prize } = asLead(log, prizeOf(log).id);
  const finish = log.state.facts.devices.find(({ id }) => id === device)?.finishes[prize];
  if (finish) await write(log, [draft('resume', { prize, device, after: finish.stamp })]);
}
