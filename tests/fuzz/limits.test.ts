// The exact answers to the kinds of input on which a parser once went wrong.
import { expect, test } from 'vitest';
import { readEventFile } from '$lib/thrifty/record/files';
import { rostersIn } from '$lib/booth/tournament/roster';
import { explain } from '$lib/core/errors/explain-all';
import { jsonExcess } from '$lib/core/json-bounds';
import { tidyName } from '$lib/core/names';
import { themeInLink } from '$lib/event/practice-link';
import { hubAddressFrom } from '$lib/net/address';
import { readJson } from '$lib/net/read-json';
import { readSharedRun } from '$lib/thrifty/boards/shared-run';
import { checkStoredProgress } from '$lib/thrifty/progress/stored-progress';
import { FrameCollector } from '$lib/ui/codes/collector';
import { framesIn, readFrame, toFrames } from '$lib/ui/codes/frames';
import { refusalOf } from '../support/refusal';
import { EVENT, FULL_BACKUP, PACK, REPLAYS } from './samples';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const zeros = (count) => `[${'0,'.repeat(count - 1)}0]`;

test('JSON is measured before it is parsed, and what is in its strings does not count', () => {
  const fine = [nested(32), zeros(500_000), JSON.stringify([`\\"${nested(40)}`, '\\', []])];
  expect(fine.map((text) => jsonExcess(text))).toEqual([null, null, null]);
  expect(explain(jsonExcess(nested(33)))).toContain('it is nested more than 32 deep');
  expect(explain(jsonExcess(zeros(500_001)))).toContain('it has a list of more than 500,000 items');
  expect(explain(jsonExcess(`[${Array(21).fill(zeros(500_000))}]`))).toContain('10,000,000 values');
});

test('an answer from a hub is refused when it is too large or too deep', async () => {
  await expect(readJson(new Response('"Zoë"'))).resolves.toBe('Zoë');
  await expect(readJson(new Response(nested(33)))).rejects.toThrow('json.tooDeep');
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(2 ** 20)) });
  await expect(readJson(new Response(endless))).rejects.toThrow('net.answerTooLarge');
});

test('a code unpacks whole up to 4 MB, and is refused past that', () => {
  const unpack = (text) => new FrameCollector().add(readFrame(toFrames(text, Infinity)[0]));
  const most = 'é'.repeat(2 * 2 ** 20);
  expect(unpack(most) === most).toBe(true);
  expect(refusalOf(() => unpack(`${most}!`))).toContain(
    'This code holds too much: the limit is 4 MB.'
  );
});

// A pattern that is quadratic on these would outlast the test's time limit many times over.
test('long runs of punctuation are passed over', () => {
  const frame = `THRIFTY/1/A/0/1/${'!'.repeat(900_000)}A`;
  expect(framesIn(`${frame}!!`)[0] === frame).toBe(true);
  expect(readSharedRun(REPLAYS[0] + '.'.repeat(190_000)).replay).toBe(REPLAYS[0]);
});

test('a link or an address far past any real one is refused', () => {
  expect(refusalOf(() => readSharedRun('/watch'.repeat(40_000)))).toContain(
    'far longer than any Thrifty link'
  );
  expect(() => hubAddressFrom('a'.repeat(2001), 'https:')).toThrow('net.addressTooLong');
});

test('no name keeps half a character, which no link could carry', () => {
  expect(tidyName('Z\ud83doë 😀\ude00')).toBe('Zoë 😀');
  const search = `colours=0a74da-1a365d-071226-4fc3ff&event=a${'😀'.repeat(30)}`;
  expect(themeInLink(new URLSearchParams(search)).name).toBe(`a${'😀'.repeat(19)}`);
});

test('names that shorten alike are numbered in turn', () => {
  const list = ['A', 'B', 'C'].map((last) => `Wolfeschlegelstein ${last}`).join('\n');
  expect(rostersIn(list)[0].names).toEqual([
    'Wolfeschlegelst',
    'Wolfeschlegel 2',
    'Wolfeschlegel 3'
  ]);
});

test.each([
  ['id', { id: 'constructor' }],
  ['revisions.toString', { revisions: { toString: 1 } }],
  [`revisions.${'a'.repeat(70)}`, { revisions: { ['a'.repeat(5000)]: 1 } }],
  ['settings.publicAddress', { settings: { ...EVENT.settings, publicAddress: 'http://[' } }]
])('an event with a bad %s is refused', (path, changes) =>
  expect(
    refusalOf(() => readEventFile(JSON.stringify({ ...PACK, event: { ...EVENT, ...changes } })))
  ).toContain(`its ${path} is missing or not valid`)
);

test('an endless tournament is refused for its length, before any turn is played', () => {
  const tournament = { players: ['A', 'B'], log: Array(2001).fill({ type: 'turn' }) };
  expect(refusalOf(() => readEventFile(JSON.stringify({ ...FULL_BACKUP, tournament })))).toContain(
    'its tournament.log is missing'
  );
});

test.each([
  ['dailies.2026-02-31', { dailies: { '2026-02-31': { startedAt: 0, score: null, replay: '' } } }],
  ['games.0.ruleset', { games: [{ id: 'a', endedAt: 0, score: 0, ruleset: 'constructor' }] }],
  ['games', { version: { toString: 0, valueOf: 0 }, games: null }]
])('progress with a bad %s is refused', (path, changes) =>
  expect(refusalOf(() => checkStoredProgress({ ...FULL_BACKUP.progress, ...changes }))).toContain(
    `its ${path} is not valid`
  )
);
