// One event, played out at random from a seed, with the promises checked after every step.
import { AppError } from '$lib/core/errors/error';
import { createRandom } from '$lib/core/random';
import { isLead } from '$lib/thrifty/record/device-log';
import { createEvent, reopenPrize } from '$lib/thrifty/record/lead-actions';
import {
  DAY,
  Device,
  eventWithPrize,
  Hall,
  Hub,
  MINUTE,
  StorageFull
} from '$tests/support/event-devices';
import { checkContacts, DELETION_DAY, passDeletionDay } from './contacts';
import { Ledger } from './ledger';
import { OldStorage } from './old-device';
import {
  checkClosing,
  checkEdits,
  checkErasures,
  checkLateRuns,
  checkNoAlarm,
  checkOrder,
  checkSameViews,
  demand,
  PRIZE_IDS
} from './promises';
import {
  answerQuestion,
  anyPrize,
  followUpWinner,
  giveLead,
  join,
  keepSnapshot,
  Offline,
  OLD_STEPS,
  STEPS,
  upgrade
} from './steps';

const TROUBLES = ['clocks', 'leads', 'restores', 'rollbacks', 'oldData', 'deletions'];
/** A hub turns these down until the organiser's device has synced. */
const HUB_REFUSALS = ['hub.leadNeedsOrganiser', 'hub.notLead'];
/** The lead refuses to hand a prize on to a run that it cannot see, or to give someone two. */
const LEAD_REFUSALS = ['prize.runNotHere', 'prize.holdsAnother'];
const MOST_QUESTIONS = 100;

class RestorableHub extends Hub {
  private backups = [this.snapshot()];

  backUp() {
    this.backups.push(this.snapshot());
  }

  restore(number) {
    this.rollBack(this.backups[number % this.backups.length]);
  }
}

class Scenario {
  hall = new Hall();
  ledger = new Ledger();
  devices = [];
  lostDevices = [];
  files = [];
  history = [];
  closings = 0;
  hasWrongClock = false;
  private made = 0;

  constructor(seed) {
    this.random = createRandom(seed);
    this.troubles = TROUBLES.filter(() => this.chance(40));
  }

  chance = (percent) => this.random(1, 100) <= percent;
  pick = (items) => (items.length > 0 ? items[this.random(0, items.length - 1)] : undefined);
  isOrganiser = (device) => device === this.devices[0];

  /** The devices that are on this version. */
  current() {
    return this.devices.filter(({ old }) => !old);
  }

  holders() {
    return [...this.current(), ...(this.hub.log ? [this.hub] : [])];
  }

  newDevice() {
    const device = new Device(this.hall, this.made++ === 0 ? 'Laptop' : `Tablet ${this.made}`);
    if (this.troubles.includes('clocks')) device.aheadMs = this.pick([0, 0, -DAY, DAY]);
    this.hasWrongClock ||= device.aheadMs !== 0;
    return device;
  }

  /** The games that some device or the hub still holds. */
  survivingGames() {
    const isIn = (records, { run }) => {
      const stored = records.get(run.id)?.run;
      return !!stored && !stored.erased && !stored.isUnfinished === !run.isUnfinished;
    };
    const stores = [
      ...this.holders().map(({ log }) => log.records),
      ...this.devices.flatMap(({ old }) => old?.records ?? [])
    ];
    return [...this.ledger.games.values()].filter((game) =>
      stores.some((records) => isIn(records, game))
    );
  }

  async close(lead, prize, hasHeardAll) {
    checkClosing(
      this,
      lead,
      prize,
      await lead.close(false, prize, this.random(0, 999)),
      hasHeardAll
    );
    this.closings++;
  }

  async begin() {
    const event = eventWithPrize();
    event.settings.prize = anyPrize(this);
    const [laptop, ...tablets] = Array.from({ length: this.random(2, 3) }, () => this.newDevice());
    if (this.troubles.includes('oldData')) {
      this.devices = [laptop, ...tablets];
      for (const device of this.devices) device.old = new OldStorage(device, event);
      return;
    }
    if (this.chance(75)) event.settings.morePrizes = { day: anyPrize(this), hour: anyPrize(this) };
    if (this.chance(25)) event.settings.onePrizeEach = false;
    event.settings.deleteContactsAfter = DELETION_DAY;
    this.devices = [laptop];
    await this.ledger.note(laptop, { lead: laptop.writer }, () =>
      laptop.act((log) => createEvent(log, event))
    );
    for (const tablet of tablets) {
      await join(this, tablet, laptop);
      if (this.chance(80)) await tablet.handOver(laptop, 2);
    }
    for (const device of this.devices) keepSnapshot(this, device);
  }

  private anyStep(device) {
    const weighted = Object.entries(device.old ? OLD_STEPS : STEPS)
      .filter(([, [, , trouble]]) => !trouble || this.troubles.includes(trouble))
      .flatMap(([name, [weight, step]]) => Array(weight).fill({ name, step }));
    return this.pick(weighted);
  }

  /** Fills the device's storage part-way through its next transaction. */
  private fillUp(device) {
    const { log, act } = device;
    device.act = async (work) => {
      delete device.act;
      const before = device.stored();
      log.room = this.random(0, 3);
      const [outcome] = await Promise.allSettled([act.call(device, work)]);
      const isFull = log.room < 0;
      log.room = Infinity;
      if (outcome.status === 'fulfilled') {
        demand(!isFull, 'whole', `${device.name} stored a part, and reported no failure`);
        return outcome.value;
      }
      demand(device.stored() === before, 'whole', `a failure changed ${device.name}`);
      throw outcome.reason;
    };
  }

  private async attempt(work) {
    try {
      await work();
    } catch (error) {
      const isRefusal =
        error instanceof AppError && [...HUB_REFUSALS, ...LEAD_REFUSALS].includes(error.code);
      if (!isRefusal && !(error instanceof StorageFull || error instanceof Offline)) throw error;
      this.history.push(`  failed: ${error.code ?? error.constructor.name}`);
    }
  }

  private checkAll() {
    for (const holder of this.holders()) {
      const heads = JSON.stringify(holder.log.state.heads);
      if (holder.checkedAt === heads) continue;
      holder.checkedAt = heads;
      checkErasures(this, holder);
      checkContacts(this, holder);
      checkEdits(this, holder);
      if (holder !== this.hub) checkLateRuns(this, holder);
    }
  }

  async step() {
    this.hall.now += this.random(1, 6 * MINUTE);
    const device = this.pick(this.devices);
    const { name, step } = this.anyStep(device);
    this.history.push(`${device.name}: ${name}`);
    const leads = this.current()
      .filter(({ facts, writer }) => facts.lead?.appointment && facts.lead.device === writer)
      .map((lead) => ({ lead, writer: lead.writer, facts: lead.facts }));

    if (!device.old && this.chance(8)) this.fillUp(device);
    await this.attempt(() => step(this, device));
    delete device.act;

    for (const { lead, writer, facts } of ['actAsLead', 'rollBack'].includes(name) ? [] : leads) {
      const isSameLead = lead.writer === writer && lead.facts.lead.since === facts.lead.since;
      const isSameResult = PRIZE_IDS.every(
        (id) => lead.facts.results[id]?.id === facts.results[id]?.id
      );
      demand(!isSameLead || isSameResult, 'right', `the result on ${lead.name} changed by itself`);
    }
    this.checkAll();
    if (!device.old && this.chance(3)) await checkOrder(this, device);
  }

  /** Everything reaches `centre`, and then everyone, by the means that this event's staff prefer. */
  private async gather(centre, means) {
    const others = this.devices.filter((device) => device !== centre);
    for (const device of [...others, ...others]) {
      if (means === 'codes') await device.handOver(centre);
      if (means === 'files') {
        await centre.take(await device.backup());
        await device.take(await centre.backup());
      }
      if (means === 'hub')
        for (const one of [device, centre]) await one.sync(this.hub, this.isOrganiser(one));
    }
    this.checkAll();
  }

  async end() {
    this.history.push('the end');
    for (const device of this.devices.filter(({ old }) => old)) await upgrade(this, device);
    const [laptop] = this.devices;
    // A hub takes only a tablet's own entries, so it cannot collect what a restore has scattered.
    const isHubEnough = !['leads', 'restores', 'rollbacks', 'oldData'].some((trouble) =>
      this.troubles.includes(trouble)
    );
    const means = this.pick(['codes', 'files', ...(isHubEnough ? ['hub', 'hub'] : [])]);
    await this.attempt(() => laptop.sync(this.hub, true));
    await this.gather(laptop, means);
    if (!isLead(laptop.log.state)) await giveLead(this, laptop, laptop.writer);
    demand(isLead(laptop.log.state), 'later', 'an earlier appointment of the lead won');
    for (const id of PRIZE_IDS) await laptop.act((log) => reopenPrize(log, id));
    for (const device of this.devices) await device.finish('staff');
    await this.gather(laptop, means);

    for (const { id } of laptop.prizes) {
      for (let asked = 0; await answerQuestion(this, laptop, id); asked++)
        demand(asked < MOST_QUESTIONS, 'quiet', 'the questions do not end');
      await this.close(laptop, id, true);
      checkNoAlarm(this, laptop.facts.results[id]);
    }
    for (const { id } of [...laptop.prizes, ...laptop.prizes])
      await this.attempt(() => followUpWinner(this, laptop, id));

    await this.gather(laptop, means);
    await laptop.sync(this.hub, true);
    const newcomer = new Device(this.hall, 'a newcomer');
    await newcomer.sync(this.hub);
    checkSameViews([...this.holders(), newcomer]);
    await checkOrder(this, laptop);

    this.history.push('the deletion day');
    await passDeletionDay(this, async () => {
      await this.gather(laptop, means);
      await laptop.sync(this.hub, true);
    });
  }
}

/** Rejects with the promise that was broken, the seed and the steps that led there. */
export async function runScenario(seed, startHub = (hall) => new RestorableHub(hall)) {
  const scenario = new Scenario(seed);
  scenario.hub = await startHub(scenario.hall);
  scenario.hub.maxEntries = scenario.pick([5, 500]);
  const steps = scenario.random(30, 90);
  try {
    await scenario.begin();
    for (let step = 0; step < steps; step++) await scenario.step();
    await scenario.end();
  } catch (error) {
    error.message += `\nSeed ${seed}, with ${scenario.troubles}:\n${scenario.history.join('\n')}`;
    throw error;
  }
  return { steps, closings: scenario.closings };
}
