import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordRun } from '$lib/thrifty/record/device-log';
import { linkFragment } from '$lib/thrifty/rules/replay/link';
import { botRecord } from '$tests/support/records';
import { EVENT_ID, startEvent } from '$tests/support/event-devices';
import { refusalOf } from '$tests/support/refusal';
import { boardFrom } from './board';
import { handedInRecord, readSharedRun } from './shared-run';

const { replay, run } = botRecord('regular', 1);
const linkFor = (name) => `https://example.org/thrifty/watch/#${linkFragment(replay, name)}`;

test.each([
  linkFor('Zoë M.'),
  `Think you can beat this? ${linkFor('Zoë M.')}. Good luck!`,
  `(${linkFor('Zoë M.')})`,
  `  <${linkFor('Zoë M.')}>\n`,
  linkFor('Zoë M.').replace('#', '%23'),
  linkFor('Zoë M.').replace('#', '?utm_source=chat#'),
  `${linkFor('Zoë M.')}&later=1`,
  linkFragment(replay, 'Zoë M.')
])('finds the run in a pasted message (%#)', (text) =>
  expect(readSharedRun(text)).toMatchObject({ replay, name: 'Zoë M.' })
);

test.each(['<img src=x>', 'a&name=b#c', '=1+1', '李 100%'])('carries the name %s as text', (name) =>
  expect(readSharedRun(linkFor(name)).name).toBe(name)
);

test.each([['fuckface'], ['x'.repeat(16)], ['Rivalcorp', ['rival']]])(
  'drops the name %s, and keeps the run',
  (name, blocked) =>
    expect(readSharedRun(linkFor(name), blocked)).toMatchObject({
      replay,
      name: '',
      isNameRefused: true
    })
);

test('says that a link is cut short wherever in its replay it was cut', () => {
  const link = linkFor('Zoë');
  const start = link.indexOf('watch') + 'watch'.length;
  const end = link.indexOf('&');
  for (let length = start; length < end; length++)
    expect(refusalOf(() => readSharedRun(link.slice(0, length)))).toContain('cut short');
  for (let length = end; length < link.length; length++)
    expect(readSharedRun(link.slice(0, length)).replay).toBe(replay);
});

test('says that a replay was edited, whichever letter changed', () => {
  fc.assert(
    fc.property(fc.integer({ min: 8, max: replay.length - 2 }), (at) => {
      const edited = replay.slice(0, at) + (replay[at] === 'A' ? 'B' : 'A') + replay.slice(at + 1);
      expect(refusalOf(() => readSharedRun(`https://example.org/watch/#${edited}`))).toContain(
        'edited or damaged'
      );
    })
  );
});

test.each([
  'https://example.org/menu#Thai',
  'WIFI:S:Hall;T:WPA;P:secret;;',
  '4006381333931',
  'Thanks!'
])('says that %s is something else', (text) =>
  expect(refusalOf(() => readSharedRun(text))).toContain('from something else')
);

test('a handed-in run is on the Practice board alone, once, whichever booths took it', async () => {
  const { left, right } = await startEvent();
  const [here, there] = ['Sam', 'Alex'].map((name, at) =>
    handedInRecord(readSharedRun(linkFor(name)), EVENT_ID, at)
  );
  expect(there.run.id).toBe(here.run.id);
  await left.act((log) => recordRun(log, here));
  await right.act((log) => recordRun(log, there));
  await left.handOver(right);
  const played = { ...run, eventId: EVENT_ID };
  const raced = { ...played, id: 'raced', origin: 'link' };
  const idsOn = (origin) =>
    boardFrom([...right.runs, played, raced], {
      scope: { eventId: EVENT_ID, ruleset: run.ruleset, origin },
      period: 'all',
      everyRun: true,
      calendar: { timeZone: 'UTC', dayStartsAt: 0 },
      now: 0,
      limit: 9
    }).rows.map((row) => row.run.id);
  expect([idsOn('handedIn'), idsOn('fresh')]).toEqual([[here.run.id], [run.id]]);
  expect(right.runs.map(({ score }) => score)).toEqual([run.score]);
});
