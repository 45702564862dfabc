import { describe, expect, test } from 'vitest';
import { claimText } from '$lib/booth/prizes/claims';
import { erasureWarnings, placesGivenUp } from '$lib/booth/prizes/consequences';
import { doubtsAbout } from '$lib/booth/prizes/doubts';
import { claimCode } from '$lib/thrifty/boards/prize';
import { writePlayerFile } from '$lib/thrifty/contacts/player-file';
import { Device, eventWithPrize, Hall, MINUTE } from '$tests/support/event-devices';
import { prizeWith } from '$tests/support/events';
import { ticketsOf } from './awards';
import { prizesOver, write } from './device-log';
import { draft } from './kinds';
import { appoint, beginFinal, createEvent, undoFollowUp } from './lead-actions';
import { editRun } from './moderation';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];

/** The five have played on the laptop, and rank in the order of their names. */
async function fair(main = {}, day = {}) {
  const hall = new Hall();
  const [laptop, tablet] = ['Laptop', 'Tablet'].map((name) => new Device(hall, name));
  await laptop.act((log) => createEvent(log, eventWithPrize({ places: 2, ...main })));
  await laptop.set({
    morePrizes: { day: prizeWith({ name: 'Day 1', places: 1, draw: false, ...day }) }
  });
  await tablet.join(await laptop.pack());
  await tablet.handOver(laptop);
  const ids = {};
  for (const [at, name] of NAMES.entries()) ids[name] = (await laptop.play(name, -1 - at)).id;
  return { hall, laptop, tablet, ids };
}

const holders = (device, prize) => device.review(prize).winners.map(({ run }) => run.name);
const codesOf = (device, prize) => device.review(prize).warnings.map(({ code }) => code);

test('edits of two prizes on two devices both survive, and an old pack undoes no removal', async () => {
  const { laptop, tablet } = await fair();
  await laptop.set({ morePrizes: { hour: prizeWith({ name: 'Hour' }) } });
  await tablet.set({ morePrizes: { day: prizeWith({ name: 'Monday' }) } });
  await laptop.handOver(tablet);
  expect(tablet.prizes.map(({ name }) => name)).toEqual(['Monday', 'Hour', 'The Cup']);
  const pack = await tablet.pack();
  await laptop.set({ morePrizes: { day: null } });
  await laptop.take(pack);
  expect(laptop.prizes.map(({ name }) => name)).toEqual(['Hour', 'The Cup']);
});

test('a device that has finished one prize plays on for the others', async () => {
  const { laptop, tablet } = await fair();
  await tablet.finish('staff', ['day']);
  expect(prizesOver(tablet.log.state)).toEqual(['day']);
  await tablet.play('Zed', 0);
  await tablet.handOver(laptop);
  expect(['day', 'main'].map((id) => laptop.review(id).board.length)).toEqual([5, 6]);
  expect([codesOf(laptop, 'day'), codesOf(laptop, 'main')]).toEqual([[], ['notFinished']]);
});

test('runs in another prize’s hours raise no question, and counting one is for one prize', async () => {
  const { laptop, ids } = await fair({}, { from: '2026-12-26T09:00' });
  await laptop.set({ morePrizes: { hour: prizeWith({ from: '2026-12-26T09:00' }) } });
  expect(laptop.review('day').uncounted).toEqual([]);
  await laptop.act((log) => editRun(log, laptop.runWith(ids.Ann), { counts: true, prize: 'day' }));
  expect(['day', 'hour'].map((id) => laptop.review(id).board.length)).toEqual([1, 0]);
});

test.each([
  [undefined, ['Bo', 'Cy']],
  [false, ['Ann', 'Bo']]
])(
  'with one prize a person set to %s, the second prize goes to %s',
  async (onePrizeEach, names) => {
    const { laptop } = await fair({ draw: false });
    await laptop.set({ onePrizeEach });
    await laptop.close(false, 'day');
    await laptop.close();
    expect([holders(laptop, 'day'), holders(laptop, 'main')]).toEqual([['Ann'], names]);
    expect(codesOf(laptop, 'day')).toEqual(['notFinished']);
  }
);

test('before passing a name over, the lead asks whether it is the person who won', async () => {
  const { hall, laptop, tablet } = await fair({ draw: false });
  await tablet.finish('staff', ['day']);
  await laptop.close(false, 'day');
  hall.now += MINUTE;
  await tablet.play('Ann', -1);
  await tablet.handOver(laptop);
  expect(laptop.review().sharedNames).toMatchObject([{ name: 'Ann' }]);
});

describe('after closing', () => {
  test('the next in line moves up, whatever has arrived since, and the reason reaches every device', async () => {
    const { laptop, tablet, ids } = await fair({ draw: false });
    await laptop.close();
    await tablet.play('Late', -1);
    await tablet.handOver(laptop);
    await expect(laptop.followUp('main', ids.Ann, 'disqualified', ' ')).rejects.toMatchObject({
      code: 'prize.needsReason'
    });
    await laptop.followUp('main', ids.Ann, 'disqualified', 'Works here');
    await laptop.handOver(tablet);
    expect(holders(tablet, 'main')).toEqual(['Bo', 'Cy']);
    expect(tablet.review().former).toMatchObject([{ place: 1, reason: 'Works here' }]);
    expect(codesOf(laptop, 'main')).toContain('late');
    await expect(tablet.followUp('main', ids.Bo, 'collected')).rejects.toMatchObject({
      code: 'prize.notLead'
    });
  });

  test('a new draw takes each ticket in turn, until none is left', async () => {
    const { laptop } = await fair();
    const tickets = ticketsOf(await laptop.close());
    expect(tickets.map((id) => laptop.runWith(id).name).sort()).toEqual(['Cy', 'Di', 'Ed']);
    for (const ticket of tickets) {
      expect(laptop.review().winners.at(-1)).toMatchObject({ runId: ticket, place: null });
      await laptop.followUp('main', ticket, 'absent');
    }
    expect(holders(laptop, 'main')).toEqual(['Ann', 'Bo']);
  });

  test('an update can be taken back, unless that would give someone two prizes', async () => {
    const { laptop, ids } = await fair({ draw: false });
    const undo = () => laptop.act((log) => undoFollowUp(log, 'day', laptop.facts.results.day.id));
    await laptop.close(false, 'day');
    await laptop.followUp('day', ids.Ann, 'absent');
    await undo();
    expect(holders(laptop, 'day')).toEqual(['Ann']);
    await laptop.followUp('day', ids.Ann, 'absent');
    await laptop.close();
    await expect(undo()).rejects.toMatchObject({ code: 'prize.holdsAnother' });
  });

  test('an update by a replaced lead is a conflict, and one before it carries over', async () => {
    const { laptop, tablet, ids } = await fair({ draw: false });
    await laptop.close();
    await laptop.followUp('main', ids.Ann, 'contacted');
    await laptop.handOver(tablet);
    await tablet.act(appoint);
    await laptop.followUp('main', ids.Ann, 'absent');
    await laptop.handOver(tablet);
    await tablet.followUp('main', ids.Bo, 'collected');
    expect(tablet.review().winners.map(({ status }) => status)).toEqual(['contacted', 'collected']);
    expect(tablet.facts.conflicts).toHaveLength(1);
  });

  test('a result of version 1 keeps its winners and its draw, and can be followed up', async () => {
    const laptop = new Device(new Hall(), 'Laptop');
    const records = NAMES.map((name, at) => laptop.newRecord(name, -1 - at));
    const ann = records[0].run.id;
    const result = {
      closedAt: laptop.now,
      closedOn: 'Laptop',
      winners: [ann],
      drawn: ann,
      tickets: 5
    };
    await laptop.upgrade({ event: { ...eventWithPrize({ places: 1 }), result }, records });
    expect([laptop.prize.draw, holders(laptop, 'main')]).toEqual([true, ['Ann', 'Ann']]);
    await laptop.followUp('main', ann, 'absent');
    expect(holders(laptop, 'main')).toEqual(['Bo', expect.stringMatching(/Cy|Di|Ed/)]);
    expect(laptop.facts.conflicts).toEqual([]);
  });

  test('a claim code says what it has won, and a namesake’s code proves nothing', async () => {
    const { laptop, ids } = await fair({ draw: false });
    const other = await laptop.play('Ann', 0);
    const said = (id) => claimText(claimCode({ id }).toLowerCase(), laptop.facts, laptop.runs);
    await laptop.close();
    expect(said(ids.Ann)).toMatch(/It has won place 1 in .?The Cup/);
    expect(said(other.id)).toMatch(/Another run under this name won place 1/);
    expect(said(ids.Ed)).toMatch(/nothing so far/);
    await laptop.followUp('main', ids.Ann, 'collected');
    expect(said(ids.Ann)).toMatch(/collected already/);
    expect(said('unknown')).toBe('');
  });
});

test('a final decides the places, and the result outlasts the tournament', async () => {
  const { laptop, tablet } = await fair({ finalists: 4, places: 5, draw: false });
  await laptop.act((log) => beginFinal(log, 'main'));
  const { id: about, players } = laptop.facts.tournament;
  expect(players).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
  await expect(laptop.close()).rejects.toMatchObject({ code: 'prize.finalNotPlayed' });
  for (const [at, player] of [0, 2, 1].entries())
    await laptop.act((log) =>
      write(log, [draft('step', { at, step: { type: 'withdrawal', player } }, { about })])
    );
  await laptop.close();
  await laptop.act((log) => write(log, [draft('end', {}, { about })]));
  expect(holders(laptop, 'main')).toEqual(['Di', 'Bo', 'Ann', 'Cy', 'Ed']);
  expect(codesOf(laptop, 'main')).toEqual(['notFinished']);

  await tablet.play('Late', -1);
  await tablet.handOver(laptop);
  expect(codesOf(laptop, 'main')).toContain('finalists');
});

const lineOf = (device, prize) => device.review(prize).line.map(({ run }) => run.name);
const plain = (sentences) => sentences.map((text) => text.replace(/[\u2066-\u2069]/g, ''));

describe.each([true, false])('a disqualification, with one prize a person %s', (onePrizeEach) => {
  async function afterDay(main) {
    const event = await fair(main);
    await event.laptop.set({ onePrizeEach });
    await event.laptop.close(false, 'day');
    return event;
  }
  const undo = (laptop) =>
    laptop.act((log) => undoFollowUp(log, 'day', laptop.facts.results.day.id));

  test('keeps all of the player’s runs out of an open prize until it is taken back', async () => {
    const { laptop, ids } = await afterDay();
    await laptop.play('ANN', -1);
    await laptop.followUp('day', ids.Ann, 'disqualified', 'Cheated');
    expect(lineOf(laptop, 'main').join()).not.toMatch(/ann/i);
    await undo(laptop);
    await laptop.followUp('day', ids.Ann, 'absent');
    expect(lineOf(laptop, 'main').join()).toMatch(/ann/i);
  });

  test('that is taken back after a later closing puts that result in doubt', async () => {
    const { laptop, ids } = await afterDay({ draw: false });
    await laptop.followUp('day', ids.Ann, 'disqualified', 'Cheated');
    expect((await laptop.close()).entrants).not.toContain(ids.Ann);
    expect(codesOf(laptop, 'main')).not.toContain('late');
    await undo(laptop);
    expect(codesOf(laptop, 'main')).toContain('late');
  });
});

test.each([
  ['move-up', { places: 1, draw: false }],
  ['draw', { places: 1, draw: true }]
])('a disqualified player is passed over in a later %s', async (_, main) => {
  const { laptop, ids } = await fair(main, { places: 5 });
  await laptop.set({ onePrizeEach: false });
  await laptop.close(false, 'day');
  const result = await laptop.close();
  const [loser, next, after] = main.draw ? ticketsOf(result) : [ids.Ann, ids.Bo, ids.Cy];
  await laptop.followUp('day', next, 'disqualified', 'Cheated');
  await laptop.followUp('main', loser, 'absent');
  expect(laptop.review().winners.at(-1).runId).toBe(after);
});

test('a prize that a disqualified player holds already is flagged', async () => {
  const { laptop, ids } = await fair({ draw: false });
  const doubts = () => plain(doubtsAbout(laptop.log.state, laptop.runs).map(({ text }) => text));
  await laptop.set({ onePrizeEach: false });
  await laptop.close(false, 'day');
  await laptop.close();
  await laptop.followUp('day', ids.Ann, 'disqualified', 'Cheated');
  expect(doubts()).toEqual(['A disqualified player still holds The Cup.']);
  await laptop.followUp('main', ids.Ann, 'disqualified', 'Cheated');
  expect([doubts(), holders(laptop, 'main')]).toEqual([[], ['Bo', 'Cy']]);
});

test('closing names those who give up a leading place in another prize', async () => {
  const { laptop } = await fair({}, { draw: true });
  const said = () => plain(placesGivenUp(laptop.facts, laptop.runs, laptop.review('day')));
  expect(said()).toEqual([
    'Ann is #1 for The Cup, and leaves that place by winning this prize.',
    'Bo is #2 for The Cup, and leaves that place if they win this draw.'
  ]);
  await laptop.set({ onePrizeEach: false });
  expect(said()).toEqual([]);
});

test('a player’s export has their prizes, and erasing them warns of what it undoes', async () => {
  const { laptop, ids } = await fair();
  await laptop.close(false, 'day');
  await laptop.followUp('day', ids.Ann, 'contacted');
  await laptop.followUp('day', ids.Ann, 'disqualified', 'Cheated');
  const [ann, bo, cy] = [ids.Ann, ids.Bo, ids.Cy].map((id) => laptop.runWith(id));
  const prizesIn = (run) =>
    JSON.parse(writePlayerFile([{ run, replay: '' }], { byRun: new Map() }, laptop.facts)).runs[0]
      .prizes;
  const lost = { status: 'disqualified', reason: 'Cheated' };
  expect([ann, bo, cy].map(prizesIn)).toMatchObject([
    [{ prize: 'Day 1', place: 1, ...lost, updates: [{ status: 'contacted' }, lost] }],
    [{ prize: 'Day 1', place: 1, status: 'won', updates: [] }],
    []
  ]);
  expect([ann, bo, cy].map((run) => plain(erasureWarnings(laptop.facts, [run])))).toEqual([
    [expect.stringContaining('was disqualified')],
    [expect.stringContaining('holds place 1 in Day 1')],
    []
  ]);
});
