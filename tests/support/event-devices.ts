// An event's devices and hub in memory. They make the calls that the app and the hub make, and all
// that passes between them is JSON text.
import * as v from 'valibot';
import { AppError } from '$lib/core/errors/error';
import { prizesAt } from '$lib/thrifty/prize-rules';
import { Bundle, bundleFor, checkBundle, merge, NOTHING } from '$lib/thrifty/record/bundle';
import { reviewPrize } from '$lib/thrifty/record/closing';
import {
  finish,
  introduce,
  receive,
  recordRun,
  takeOldData,
  write,
  writerOf
} from '$lib/thrifty/record/device-log';
import { eventOf, leadHintOf } from '$lib/thrifty/record/facts';
import {
  checkEventFile,
  readEventFile,
  writeBackup,
  writeEventPack
} from '$lib/thrifty/record/files';
import { handOverBundle } from '$lib/thrifty/record/hand-over';
import { exchangeWithHub } from '$lib/thrifty/record/hub-exchange';
import { whyNotFromDevice } from '$lib/thrifty/record/hub-rules';
import { draft } from '$lib/thrifty/record/kinds';
import {
  closePrize,
  createEvent,
  followUp,
  invite,
  summaryOf
} from '$lib/thrifty/record/lead-actions';
import { MemoryLog } from '$lib/thrifty/record/memory-log';
import { eventWith, prizeWith } from './events';
import { botRecord, runOf } from './records';

export const EVENT_ID = 'e'.repeat(24);
export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
export const at = (time) => Date.parse(`2026-12-25T${time}Z`);

const BOTS = ['still', 'novice', 'regular', 'expert'];
const GAME_COUNT = 8;

/** Real games with different scores, the worst first. */
export const GAMES = Array.from({ length: GAME_COUNT }, (_, seed) =>
  botRecord(BOTS[seed % BOTS.length], seed + 1)
).sort((a, b) => a.run.score - b.run.score);

export const eventWithPrize = (prize = {}) => ({
  ...eventWith({ timeZone: 'UTC', dayStartsAt: 4, prize: prizeWith(prize) }),
  createdAt: at('08:00')
});

/** The true time, and the source of ids, for one event's devices. */
export class Hall {
  now = at('12:00');
  private ids = 0;

  // The odd factor keeps ids out of the order in which they were made.
  newId = () => (Math.imul(++this.ids, 0x9e3779b1) >>> 0).toString(16).padStart(24, '0');
}

export class StorageFull extends Error {}

class FallibleLog extends MemoryLog {
  /** How many more writes storage takes. */
  room = Infinity;

  async putEntries(entries) {
    await super.putEntries(entries);
    this.useRoom();
  }

  async putRuns(records) {
    this.useRoom();
    await super.putRuns(records);
  }

  private useRoom() {
    if (--this.room < 0) throw new StorageFull();
  }
}

class Holder {
  log: FallibleLog;
  /** How far its clock is ahead of the true time. */
  aheadMs = 0;

  constructor(
    readonly hall: Hall,
    readonly name: string,
    readonly deviceId = hall.newId()
  ) {
    this.log = new FallibleLog(EVENT_ID, { deviceId, name, now: 0, newId: hall.newId });
  }

  get now() {
    return this.hall.now + this.aheadMs;
  }

  get facts() {
    return this.log.state.facts;
  }

  get entries() {
    return [...this.log.entries.values()];
  }

  get runs() {
    return [...this.log.records.values()].map(({ run }) => run);
  }

  runWith(id) {
    return this.log.records.get(id)?.run;
  }

  snapshot() {
    const { state, entries, records, pictures } = this.log;
    return {
      state: JSON.stringify(state),
      entries: new Map(entries),
      records: new Map(records),
      pictures
    };
  }

  rollBack({ state, entries, records, pictures }) {
    Object.assign(this.log, {
      state: JSON.parse(state),
      entries: new Map(entries),
      records: new Map(records),
      pictures
    });
  }

  /** All that is stored, as text. */
  stored() {
    const { state, entries, records, pictures } = this.log;
    return JSON.stringify([state, [...entries], [...records], pictures]);
  }

  /** One transaction. */
  async act(work) {
    this.hall.now += 7;
    this.log.self.now = this.now;
    const before = this.snapshot();
    try {
      return await work(this.log);
    } catch (error) {
      this.rollBack(before);
      throw error;
    }
  }
}

export class Device extends Holder {
  get writer() {
    return writerOf(this.log.state);
  }

  get prize() {
    return this.prizeWith('main');
  }

  get prizes() {
    return prizesAt(this.facts.event.settings);
  }

  prizeWith(id) {
    return this.prizes.find((prize) => prize.id === id);
  }

  get result() {
    return this.facts.results.main;
  }

  /** A game that begins now. `game` counts from the worst of `GAMES`. */
  newRecord(name, game, fields = {}) {
    const { run, replay } = GAMES.at(game);
    const { score, ruleset, outcomes } = run;
    const here = { id: this.hall.newId(), eventId: EVENT_ID, deviceId: this.deviceId };
    const when = { startedAt: this.now, endedAt: this.now + MINUTE };
    const played = { ...here, ...when, venue: 'booth', name, score, ruleset, outcomes };
    return { run: runOf({ ...played, ...fields }), replay };
  }

  async play(name, game, fields = {}) {
    const record = this.newRecord(name, game, fields);
    await this.act((log) => recordRun(log, record));
    return this.runWith(record.run.id);
  }

  set(settings, brand?) {
    return this.act((log) => write(log, [draft('settings', { settings, brand })]));
  }

  finish(cause = 'staff', prizes?) {
    return this.act((log) => finish(log, cause, prizes));
  }

  upgrade(old) {
    return this.act(async (log) => {
      await introduce(log);
      await takeOldData(log, old);
    });
  }

  pack() {
    return this.act(async (log) => {
      await invite(log);
      const { facts } = log.state;
      return writeEventPack(eventOf(facts, await log.readPictures()), leadHintOf(facts));
    });
  }

  async join(text) {
    await this.take(text);
    await this.act(introduce);
  }

  backup() {
    return this.act(async (log) =>
      writeBackup({
        event: eventOf(log.state.facts, await log.readPictures()),
        bundle: await bundleFor(log, NOTHING, { from: this.writer, madeAt: this.now })
      })
    );
  }

  /** The text of its QR codes, as an answer to `peer` if that is given. */
  codes(peer?) {
    return this.act(async (log) => {
      await introduce(log);
      return writeBackup({ bundle: await handOverBundle(log, peer?.writer) });
    });
  }

  async take(text, via = 'file') {
    const checked = checkEventFile(readEventFile(text), this.log.state.heads);
    return this.act(async (log) => {
      const merged = checked.bundle && (await receive(log, checked.bundle, via));
      await takeOldData(log, checked.old.get(EVENT_ID) ?? {});
      return merged;
    });
  }

  /** The two show codes in turn, this one first. With one turn it goes one way only. */
  async handOver(other, turns = 4) {
    for (let turn = 0; turn < turns; turn++) {
      const [from, to] = turn % 2 === 0 ? [this, other] : [other, this];
      await to.take(await from.codes(turn > 0 ? to : undefined), 'codes');
    }
  }

  sync(hub, isOrganiser = false) {
    return exchangeWithHub({
      canRelay: isOrganiser,
      post: async (request) => v.parse(Bundle, await hub.post(request, isOrganiser)),
      inLog: (work) => this.act(work)
    });
  }

  review(prize = 'main') {
    return reviewPrize(this.log.state, this.runs, this.prizeWith(prize), this.now);
  }

  async close(isDeviceAbsent = false, prize = 'main', seed = 1) {
    const agreedTo = summaryOf(this.review(prize));
    await this.act((log) => closePrize(log, { prize, agreedTo, isDeviceAbsent, seed }));
    return this.facts.results[prize];
  }

  followUp(prize, run, status, reason = '') {
    const of = this.facts.results[prize].id;
    return this.act((log) => followUp(log, { prize, of, run, status, reason, seed: 1 }));
  }
}

const throughJson = (data) => JSON.parse(JSON.stringify(data));

export class Hub extends Holder {
  maxEntries = 500;

  constructor(hall) {
    super(hall, 'Hub');
  }

  async post(request, isOrganiser) {
    const sent = v.parse(Bundle, throughJson(request.bundle));
    const bundle = checkBundle(sent, this.log.state.heads);
    return this.act(async (log) => {
      const objection = !isOrganiser && (await whyNotFromDevice(log, bundle, request.secret));
      if (objection) throw new AppError(objection);
      await merge(log, bundle);
      const sender = { from: 'hub', madeAt: this.now };
      return throughJson(await bundleFor(log, bundle, sender, { maxEntries: this.maxEntries }));
    });
  }
}

/** A laptop that leads, and two tablets that have joined and checked in. */
export async function startEvent(prize = {}) {
  const hall = new Hall();
  const [laptop, left, right] = ['Laptop', 'Left', 'Right'].map((name) => new Device(hall, name));
  await laptop.act((log) => createEvent(log, eventWithPrize(prize)));
  for (const tablet of [left, right]) {
    await tablet.join(await laptop.pack());
    await tablet.handOver(laptop);
  }
  return { hall, laptop, left, right, hub: new Hub(hall) };
}

/** A backup as version 1 wrote it. The device that made it comes first in `devices`. */
export function oldBackup({ records = [], ...contents }) {
  const runs = records.map(({ run, replay }) => ({ ...run, replay }));
  return JSON.stringify({ format: 'thrifty-backup', version: 1, ...contents, runs });
}
