import { expect, test } from 'vitest';
import { summarise } from '$lib/booth/report/event-summary';
import { createRandom } from '$lib/core/random';
import { secondsIn, shortened } from '$lib/thrifty/boards/report';
import { erased } from '$lib/thrifty/boards/run';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { eventWith, prizeWith } from '$tests/support/events';
import { botRecord, runOf } from '$tests/support/records';
import { countFromRows, readWorkbook } from '$tests/support/workbook';
import { writeWorkbook } from './workbook';

const at = (time) => Date.parse(`2026-10-${time}Z`);
const run = (name, score, time, fields = {}) =>
  runOf({ name, score, endedAt: at(time), venue: 'booth', deviceId: 'Left', ...fields });
const consent = (wording, time) => ({ wording, at: time && at(time) });
const contact = (contact, prize, marketing = null) => ({ contact, ageGroup: '', prize, marketing });

function summaryOf(runs, { given = [], settings = {}, results = {}, contacts = {}, comment } = {}) {
  return summarise({
    facts: { event: eventWith(settings), results, conflicts: [], tournament: null, comment },
    runs,
    seconds: new Map(runs.map(({ id, score }) => [id, 40 + (score % 37)])),
    contacts: { byRun: new Map(given), unreadable: 0, areDeleted: false, ...contacts },
    calendar: { timeZone: 'Europe/Berlin', dayStartsAt: 4 },
    deviceName: (id) => id
  });
}

const bookOf = async (summary, isPrivate = true) =>
  readWorkbook(await (await writeWorkbook(summary, isPrivate)).arrayBuffer());

test('the figures of a small event are those that one would count', async () => {
  const runs = [
    run('Ann', 0, '24T10:00'),
    run('ANN', 0, '25T02:59', { deviceId: 'Right' }),
    run('Bo', 0, '25T03:00'),
    run('', 0, '25T12:00'),
    run('Crew', 0, '25T12:00', { staff: true }),
    run('Rude', 0, '25T12:00', { hidden: true }),
    run('Bo', 0, '25T12:00', { isUnfinished: true }),
    run('Bo', 0, '25T12:00', { origin: 'retry' }),
    run('Bo', 0, '25T12:00', { origin: 'test' }),
    erased({ id: 'gone', eventId: 'none' }).run
  ];
  const book = await bookOf(summaryOf(runs));
  expect(book.Summary.slice(0, 4).map((row) => [row.Figure, row.Value])).toEqual([
    ['Plays', 4],
    ['Players', 2],
    ['Minutes played', 3],
    ['Return rate', 0.5]
  ]);
  // The clocks went back in the night, so the new day began at 03:00 UTC.
  expect(book['By day']).toMatchObject([
    { Day: new Date('2026-10-24'), Plays: 2, Players: 1, 'Return rate': 1 },
    { Day: new Date('2026-10-25'), Plays: 2, Players: 1, 'Return rate': 0 }
  ]);
  expect(book.Runs).toHaveLength(9);
  expect(book.Runs.slice(0, 3).map((row) => row.Ended)).toEqual(
    ['24T12:00', '25T03:59', '25T04:00'].map((time) => new Date(at(time)))
  );
});

test('every figure agrees with a count of the workbook’s own rows', async () => {
  const random = createRandom(1);
  const rarely = () => random(0, 19) === 0;
  const runs = Array.from({ length: 1500 }, () =>
    run(
      rarely() ? '' : `${rarely() ? 'JO' : 'Jo'} ${random(1, 600)}`,
      random(0, 40_000),
      '20T00:00',
      {
        endedAt: at('20T00:00') + random(0, 10 * 86_400_000),
        deviceId: `Tablet ${random(1, 9)}`,
        ...{ staff: rarely(), hidden: rarely(), origin: rarely() ? 'retry' : 'fresh' }
      }
    )
  );
  const maybe = () => (random(0, 1) ? consent('I agree.', '20T00:00') : null);
  const given = runs
    .slice(0, 400)
    .map(({ id }) => [
      id,
      contact(`${rarely() ? 'P' : 'p'}${random(1, 200)}@example.org`, maybe(), maybe())
    ]);
  const summary = summaryOf(runs, { given });
  const book = await bookOf(summary);
  const counted = countFromRows(book);
  expect(Object.fromEntries(book.Summary.map((row) => [row.Figure, row.Value]))).toMatchObject(
    counted.total
  );
  expect(book['By day']).toEqual(counted.byDay);
  expect(book['By device']).toEqual(expect.arrayContaining(counted.byDevice));
  expect(book['By device']).toHaveLength(9);

  const { kept, rest } = shortened(summary.report.byDay, 7);
  expect([kept.length, rest.count]).toEqual([6, 5]);
  expect(kept.reduce((sum, { figures }) => sum + figures.plays, rest.figures.plays)).toBe(
    counted.total.Plays
  );
});

test('a run’s length comes from its replay, so it needs no start time', () => {
  const { replay } = botRecord('regular', 1);
  const ticks = verifyReplay(replay).inputs.flatMap(({ moves }) => moves).length;
  expect(ticks).toBeGreaterThan(1000);
  expect(secondsIn(replay)).toBe(Math.round(ticks / 60));
});

test('each run says whether it counted for each prize, and why not', async () => {
  const runs = [
    run('Ann', 10, '24T10:00'),
    run('Ann', 20, '24T10:01'),
    run('Ann', 30, '24T10:02'),
    run('Bo', 90, '24T10:03'),
    run('', 99, '24T10:04'),
    run('Cy', 99, '24T10:05', { pauses: 3 }),
    run('Di', 5, '24T10:06'),
    run('Ed', 1, '25T10:00')
  ];
  const [, ann, , bo] = runs.map(({ id }) => id);
  const followUps = [{ run: bo, status: 'disqualified', reason: '=1+1', passedOver: [] }];
  const main = {
    closedAt: at('24T18:00'),
    entrants: [bo, ann],
    winners: [bo],
    drawn: null,
    followUps
  };
  const settings = {
    prize: prizeWith({ name: 'Saturday', until: '2026-10-24T18:00', attempts: 2, places: 1 }),
    morePrizes: { all: prizeWith({ name: 'Overall' }) }
  };
  const book = await bookOf(summaryOf(runs, { settings, results: { main } }));
  const [best, held] = ['Yes, as the player’s best', 'No. The player held another prize.'];
  const [guest, paused] = ['No. It has no name.', 'No. It was paused more than 2 times.'];
  expect(book.Runs.map((row) => [row['Counts for Saturday'], row['Counts for Overall']])).toEqual([
    ['Yes', held],
    [best, held],
    ['No. The player had used all their attempts.', held],
    ['No. The player was disqualified.', 'No. The player was disqualified.'],
    [guest, guest],
    [paused, paused],
    ['No. It arrived, or was changed, after the prize had closed.', best],
    ['No. By its device’s clock, it began outside the prize hours.', best]
  ]);
  expect(book.Winners).toMatchObject([
    { Prize: 'Saturday', Place: 1, Name: 'Ann', Score: 20, Closed: new Date(at('24T20:00')) },
    { Name: 'Bo', Status: 'Disqualified', Reason: '=1+1' }
  ]);
  const ordinary = await bookOf(summaryOf(runs, { settings, results: { main } }), false);
  expect(ordinary.Winners[1].Status).toBe('Disqualified');
  expect(JSON.stringify(ordinary)).not.toContain('=1+1');
});

const runs = ['Ann', 'Annie', 'Bo', 'Cy'].map((name, minute) => run(name, 1, `24T10:0${minute}`));
const given = [
  contact('07700900123', consent('Enter me.', '24T10:01')),
  contact('07700900123', consent('Enter me again.', '24T10:02'), consent('=News', '24T10:02')),
  contact('+447700900456', consent('Old words.', null)),
  { ...contact('', null), ageGroup: 'Under 13' }
].map((one, at) => [runs[at].id, one]);

test('each consenting contact has one row, with what was agreed, when and in which words', async () => {
  expect((await bookOf(summaryOf(runs, { given }))).Contacts).toMatchObject([
    {
      Contact: '07700900123',
      'Played as': 'Ann, Annie',
      'Prize consent: when': new Date(at('24T12:01')),
      'Prize consent: wording': 'Enter me.',
      'Marketing consent': 'Yes',
      'Marketing consent: wording': '=News'
    },
    { Contact: '+447700900456', 'Prize consent: when': 'Not recorded', 'Marketing consent': 'No' }
  ]);
});

test('an ordinary workbook has no contact, age or claim code', async () => {
  const book = await bookOf(summaryOf(runs, { given }), false);
  expect(JSON.stringify(book)).not.toMatch(/7700|Under 13|Claim code/);
  expect(book.Summary[4]).toMatchObject({ Figure: 'Prize consents', Value: 2 });
});

test.each([
  [{ unreadable: 1 }, /organiser’s key/],
  [{ areDeleted: true }, /deleted/]
])('with %j, the consents have a reason and no number', async (contacts, reason) => {
  const book = await bookOf(summaryOf(runs, { contacts }));
  expect(book.Contacts).toBeUndefined();
  expect(book.Summary[4]).toEqual({
    Figure: 'Prize consents',
    'What it counts': expect.stringMatching(reason)
  });
});
