import { describe, expect, test } from 'vitest';
import { at, DAY, Device, oldBackup, startEvent } from '$tests/support/event-devices';
import { rejectionOf } from '$tests/support/refusal';
import { decide } from './closing';
import { prizesOver } from './device-log';
import { eventOf } from './facts';
import {
  appoint,
  closePrize,
  keepResult,
  reopenPrize,
  resumeDevice,
  summaryOf
} from './lead-actions';
import { editRun, joinPeople, splitOff } from './moderation';

const HOURS = { from: '2026-12-25T10:00', until: '2026-12-25T18:00' };

const warningsOn = (device) =>
  device.review().warnings.map(({ code, device }) => (device ? `${code} ${device}` : code));
const namesOn = (device) => device.review().board.map(({ run }) => run.name);

async function finishAll(lead, ...tablets) {
  for (const tablet of tablets) {
    await tablet.finish();
    await tablet.handOver(lead);
  }
}

describe('devices', () => {
  test('one hand-over carries all of a tablet’s 60 runs', async () => {
    const { laptop, left, right } = await startEvent({ places: 1 });
    for (let number = 1; number < 60; number++) await left.play(`Player ${number}`, 0);
    const best = await left.play('Last', -1);
    await left.finish();
    await left.handOver(laptop, 1);
    await finishAll(laptop, right);
    expect(laptop.runs).toHaveLength(60);
    expect(await laptop.close()).toMatchObject({ winners: [best.id], warnings: [] });
  });

  test('a tablet that never hands over is named, and the result records it', async () => {
    const { laptop, left, right } = await startEvent();
    await left.play('Ann', -1);
    await finishAll(laptop, right);
    expect((await laptop.close()).warnings).toEqual([{ code: 'notFinished', device: 'Left' }]);
  });

  test('a tablet that has handed over everything may play on, until it finishes', async () => {
    const { laptop, left, right } = await startEvent();
    await finishAll(laptop, right);
    await left.play('Ann', 1);
    await left.handOver(laptop);
    expect(warningsOn(laptop)).toEqual(['notFinished Left']);
    await finishAll(laptop, left);
    expect(warningsOn(laptop)).toEqual([]);
    expect(await left.play('Late', -1)).toMatchObject({ barredFrom: { main: 'prizeOver' } });
  });

  test('a device that the lead has only heard tell of is named as missing', async () => {
    const { laptop, left, right } = await startEvent();
    await finishAll(laptop, left, right);
    await left.set({ name: 'Late edit' });
    await left.handOver(right);
    await right.handOver(laptop, 1);
    expect(warningsOn(laptop)).toEqual(['missing Left']);
  });

  test('the organiser’s word that a device is absent is kept with the result', async () => {
    const { laptop, left, right } = await startEvent();
    await finishAll(laptop, left, right);
    expect((await laptop.close(true)).warnings).toEqual([{ code: 'absent', device: null }]);
  });

  test('devices that only version 1 knew of are named or counted', async () => {
    const { hall, laptop, left, right } = await startEvent({ devices: 6 });
    await finishAll(laptop, left, right);
    const records = [new Device(hall, 'Far').newRecord('Ann', 0)];
    const event = eventOf(laptop.facts, laptop.log.pictures);
    await laptop.take(oldBackup({ event, records, devices: [{ id: 'old', name: 'Old' }] }));
    expect(warningsOn(laptop)).toEqual([
      'notCheckedIn Old',
      expect.stringMatching(/^notCheckedIn Device \w+$/),
      'absent'
    ]);
  });

  test('tablets that sync through a hub are complete, and learn the settings and the result', async () => {
    const { hub, laptop, left, right } = await startEvent({ places: 1 });
    await laptop.set({ name: 'Spring Fair' });
    await laptop.sync(hub, true);
    const best = await left.play('Ann', -1);
    for (const tablet of [left, right]) {
      await tablet.finish();
      await tablet.sync(hub);
    }
    await laptop.sync(hub, true);
    expect(await laptop.close()).toMatchObject({ winners: [best.id], warnings: [] });
    await laptop.sync(hub, true);
    await right.sync(hub);
    expect([right.facts.event.settings.name, right.result]).toEqual(['Spring Fair', laptop.result]);
  });

  test('only the lead undoes a finish, and then waits for another', async () => {
    const { laptop, left, right } = await startEvent();
    await finishAll(laptop, left, right);
    const resume = (log) => resumeDevice(log, left.writer, 'main');
    await expect(left.act(resume)).rejects.toMatchObject({ code: 'prize.notLead' });
    await laptop.act(resume);
    await left.handOver(laptop);
    expect([prizesOver(left.log.state).includes('main'), warningsOn(laptop)]).toEqual([
      false,
      ['notFinished Left']
    ]);
  });
});

describe('hours', () => {
  test('a finish after the hours is complete however long ago, until the hours grow', async () => {
    const { hall, laptop, left, right } = await startEvent(HOURS);
    await left.finish('hours');
    expect(prizesOver(left.log.state).includes('main')).toBe(false);
    hall.now = at('18:01');
    for (const tablet of [left, right]) {
      await tablet.finish('hours');
      await tablet.handOver(laptop);
    }
    hall.now = at('19:00');
    expect(warningsOn(laptop)).toEqual([]);
    await laptop.set({
      prize: { ...laptop.facts.event.settings.prize, until: '2026-12-25T20:00' }
    });
    expect(warningsOn(laptop).sort()).toEqual([
      'hoursNotOver',
      'notFinished Left',
      'notFinished Right'
    ]);
  });

  test('the hours are no cause for a warning once every device has finished', async () => {
    const { laptop, left, right } = await startEvent(HOURS);
    await finishAll(laptop, left, right);
    expect(warningsOn(laptop)).toEqual(['hoursNotOver']);
    await laptop.finish();
    expect(warningsOn(laptop)).toEqual([]);
  });

  test('a clock that is a day behind is named, and its runs can be counted', async () => {
    const { hall, laptop, left, right } = await startEvent({ ...HOURS, places: 1 });
    left.aheadMs = -DAY;
    const best = await left.play('Ann', -1);
    await right.play('Bo', 1);
    hall.now = at('18:05');
    await finishAll(laptop, left, right);
    expect(warningsOn(laptop)).toEqual(['clock Left', 'uncounted Left']);
    expect(laptop.review().uncounted).toMatchObject([{ reason: 'hours', place: 1 }]);
    await laptop.act((log) => editRun(log, best, { counts: true }));
    expect((await laptop.close()).winners).toEqual([best.id]);
  });
});

describe('runs', () => {
  test.each([true, false])(
    'a run with booth mode off is listed, until the organiser says that counting it is %s',
    async (counts) => {
      const { laptop, left, right } = await startEvent({ places: 1 });
      const best = await left.play('Ann', -1, { venue: 'practice' });
      await right.play('Bo', 1);
      await finishAll(laptop, left, right);
      expect(warningsOn(laptop)).toEqual(['uncounted Left']);
      expect(laptop.review().uncounted).toMatchObject([{ reason: 'boothModeOff', place: 1 }]);
      await laptop.act((log) => editRun(log, best, { counts }));
      expect([namesOn(laptop)[0], warningsOn(laptop)]).toEqual([counts ? 'Ann' : 'Bo', []]);
    }
  );

  test('with one attempt each, naming a Guest’s third game does not make it count', async () => {
    const { laptop } = await startEvent({ attempts: 1 });
    const guests = [];
    for (const game of [0, 1, -1])
      guests.push(await laptop.play('', game, { barred: 'noAttempt' }));
    await laptop.act((log) => editRun(log, guests[2], { name: 'Ann' }));
    expect(laptop.review()).toMatchObject({ board: [], uncounted: [{ reason: 'noAttempt' }] });
  });

  test("with one attempt each, D’Arcy is D'Arcy", async () => {
    const { laptop } = await startEvent({ attempts: 1 });
    const first = await laptop.play("D'Arcy", 0);
    await laptop.play('D’Arcy', -1);
    expect(laptop.review().board).toEqual([{ place: 1, run: first }]);
  });

  test('a later run leaves the result alone, and the lead can reopen for it', async () => {
    const { laptop, left } = await startEvent({ places: 1 });
    const [early, best] = [await laptop.play('Bo', 1), await left.play('Ann', -1)];
    await laptop.close();
    await left.handOver(laptop);
    expect(laptop.result.winners).toEqual([early.id]);
    expect(warningsOn(laptop)).toContain('late');
    await laptop.act((log) => reopenPrize(log, 'main'));
    expect((await laptop.close()).winners).toEqual([best.id]);
  });

  test('closing is refused if the winners are not those that were on the screen', async () => {
    const { laptop } = await startEvent();
    const agreedTo = summaryOf(laptop.review());
    await laptop.play('Ann', 1);
    const closing = laptop.act((log) => closePrize(log, { prize: 'main', agreedTo, seed: 1 }));
    await expect(closing).rejects.toMatchObject({ code: 'prize.changed' });
  });
});

describe.each([false, true])('two Sams, where the second tablet knew of the first: %s', (knew) => {
  async function twoSams() {
    const { laptop, left, right } = await startEvent({ places: 2 });
    await left.play('Sam', -1);
    if (knew) await left.handOver(right);
    await right.play('Sam', -2);
    await right.play('Bo', 1);
    await finishAll(laptop, left, right);
    expect(warningsOn(laptop)).toEqual(['sameName']);
    return { laptop, people: laptop.review().sharedNames[0].people };
  }

  test('the lead asks, and both win if they are two people', async () => {
    const { laptop, people } = await twoSams();
    await laptop.act((log) => splitOff(log, people[1]));
    expect([namesOn(laptop), warningsOn(laptop)]).toEqual([['Sam', 'Sam 2', 'Bo'], []]);
  });

  test('the lead asks, and they have one place if they are one', async () => {
    const { laptop, people } = await twoSams();
    await laptop.act((log) => joinPeople(log, people));
    expect([namesOn(laptop), warningsOn(laptop)]).toEqual([['Sam', 'Bo'], []]);
  });
});

describe('the lead', () => {
  test('a tablet cannot close', async () => {
    const { left } = await startEvent();
    expect(await rejectionOf(left.close())).toMatch(/lead/);
  });

  test.each(['open', 'closed'])(
    'the backup of a tablet that closed in version 1 leaves the laptop’s prize %s',
    async (state) => {
      const { laptop, left } = await startEvent();
      await laptop.play('Ann', 1);
      const before = state === 'closed' ? await laptop.close() : undefined;
      const records = [left.newRecord('Bo', 0)];
      const winners = [records[0].run.id];
      const result = { closedAt: 1, closedOn: 'Left', winners, drawn: null, tickets: 1 };
      const event = { ...eventOf(left.facts, left.log.pictures), result };
      await laptop.take(oldBackup({ event, records }));
      expect(laptop.result).toEqual(before);
      expect(warningsOn(laptop)).toContain('conflict Left');
    }
  );

  test('a replaced lead’s result is a conflict, until the new lead settles it', async () => {
    const { laptop, left } = await startEvent();
    await left.act(appoint);
    laptop.aheadMs = DAY;
    await laptop.play('Ann', 1);
    const replaced = await laptop.close();
    await laptop.handOver(left);
    for (const { facts } of [laptop, left])
      expect([facts.results, facts.conflicts]).toEqual([{}, [{ prize: 'main', result: replaced }]]);
    await left.act((log) => keepResult(log, 'main', replaced));
    expect([left.result.winners, left.facts.conflicts]).toEqual([replaced.winners, []]);
  });

  test('a device with a slow clock can take the lead that its event pack named', async () => {
    const { hall, laptop } = await startEvent();
    const spare = Object.assign(new Device(hall, 'Spare'), { aheadMs: -DAY });
    await spare.join(await laptop.pack());
    await spare.act(appoint);
    await spare.handOver(laptop);
    expect(laptop.facts.lead.device).toBe(spare.writer);
  });
});

test('the draw gives every player without a place the same chance', () => {
  const board = [...'abcdef'].map((id) => ({ run: { id } }));
  const draws = Array.from({ length: 4000 }, (_, seed) =>
    decide(board, { places: 2, draw: true }, seed)
  );
  expect(draws[0]).toMatchObject({ winners: ['a', 'b'], tickets: 4 });
  for (const id of 'cdef')
    expect(Math.abs(draws.filter(({ drawn }) => drawn === id).length - 1000)).toBeLessThan(100);
});
