// A device whose record is in memory. It works through the same code as a real one.
import * as v from 'valibot';
import { NO_PICTURES } from '$lib/event/events';
import { prizesAt } from '$lib/thrifty/prize-rules';
import { Bundle, bundleFor, checkBundle, NOTHING } from '$lib/thrifty/record/bundle';
import { reviewPrize } from '$lib/thrifty/record/closing';
import { introduce, receive, recordRun, writerOf } from '$lib/thrifty/record/device-log';
import { eventOf } from '$lib/thrifty/record/facts';
import { writeBackup } from '$lib/thrifty/record/files';
import { exchangeWithHub } from '$lib/thrifty/record/hub-exchange';
import { closePrize, createEvent, summaryOf } from '$lib/thrifty/record/lead-actions';
import { MemoryLog } from '$lib/thrifty/record/memory-log';
import { hashedId } from '$lib/thrifty/record/old-data';
import { botRecord } from './records';

let ids = 0;

/** Counted, so that a test does the same each time. */
export const newId = () => hashedId(`test ${++ids}`);

// A hub lists a replay once, so these keep clear of the seeds that tests choose.
let seed = 1_000_000;

export function newDevice(eventId, name, now = Date.now()) {
  return new MemoryLog(eventId, { deviceId: newId(), name, now, newId });
}

export async function leadDevice(event, name = 'Laptop', now?) {
  const log = newDevice(event.id, name, now);
  await createEvent(log, event);
  return log;
}

/** What `theirs` lacks. */
export const bundleOf = (log, theirs = NOTHING) =>
  bundleFor(log, theirs, { from: writerOf(log.state), madeAt: log.self.now });

export async function handOver(from, to) {
  await receive(to, checkBundle(await bundleOf(from), to.state.heads), 'file');
}

/** A device that has joined the event of `lead`, and has checked in. */
export async function joinedDevice(lead, name) {
  const log = newDevice(lead.state.eventId, name, lead.self.now);
  await handOver(lead, log);
  await introduce(log);
  await handOver(log, lead);
  return log;
}

/** Plays a game at the booth. Resolves to its record. */
export async function playOn(log, name, bot = 'still') {
  const { deviceId, now } = log.self;
  const fields = { id: newId(), eventId: log.state.eventId, deviceId, endedAt: now, name };
  const record = botRecord(bot, ++seed, { ...fields, venue: 'booth' });
  await recordRun(log, record);
  return record;
}

export async function reviewOn(log) {
  const [prize] = prizesAt(log.state.facts.event.settings);
  return reviewPrize(log.state, await log.runs(), prize, log.self.now);
}

export async function closeOn(log) {
  const review = await reviewOn(log);
  const agreedTo = summaryOf(review);
  await closePrize(log, { prize: review.prize.id, agreedTo, isDeviceAbsent: false, seed: 1 });
}

export async function backupFrom(log, more = {}) {
  const event = eventOf(log.state.facts, NO_PICTURES);
  return writeBackup({ event, bundle: await bundleOf(log), ...more });
}

/** Rejects with the hub's refusal, if there is one. `hub` comes from `clientOf` or `spawnHub`. */
export function syncWith(hub, log, token, canRelay = false) {
  return exchangeWithHub({
    canRelay,
    inLog: (work) => work(log),
    async post(body) {
      const answer = await hub.call('POST', `api/events/${log.state.eventId}/log`, body, token);
      if (answer.error) throw Object.assign(new Error(answer.error), answer);
      return v.parse(Bundle, answer);
    }
  });
}
