// Each limit that the docs put on input, just over and ten times over. tests/bench/limits.spec.ts
// runs this under a cap on memory and time.
import { expect, onTestFinished, test } from 'vitest';
import { importFile } from '$lib/booth/backup/import';
import { readBlockedWords } from '$lib/booth/events/blocked-words';
import { openPicture } from '$lib/booth/events/picture-file';
import { rostersIn } from '$lib/booth/tournament/roster';
import { AppError } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain-all';
import { checkSize, MAX_KEY_FILE_BYTES, SAVINGS_FILE } from '$lib/core/stored-file';
import { readStatement } from '$lib/quest/bank/statement/read';
import { readBackup } from '$lib/quest/store/backup';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { FrameCollector } from '$lib/ui/codes/collector';
import { framesIn, readFrame } from '$lib/ui/codes/frames';
import { TOKEN } from '../support/hub';
import { LOG_REQUEST, Refused, startHub } from './hub-requests';
import { deflated, EVENT, partsOf, streamOf } from './samples';

const MB = 2 ** 20;

const megabyte = new Blob([' '.repeat(MB)]);
/** Its pieces are shared, so it takes no memory. */
const spaces = (bytes) =>
  new Blob([...Array(Math.floor(bytes / MB)).fill(megabyte), megabyte.slice(0, bytes % MB)]);

const BACKUP_START = '{"format":"thrifty-backup","version":1,"runs":';
const self = { deviceId: 'limits', name: '', now: 0 };
const bring = (...parts) =>
  importFile({ file: new Blob(parts), via: 'file', self, hasPin: true }, () => {});
const values = (count) => `[${`[${'0,'.repeat(998)}0],`.repeat(Math.ceil(count / 1000))}0]`;
const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');

function scan(codes) {
  const collector = new FrameCollector();
  for (const frame of framesIn(codes)) collector.add(readFrame(frame));
}

function readRoster(text) {
  throw new AppError(rostersIn(text)[0].problem);
}

async function post(path, body) {
  const hub = await startHub();
  onTestFinished(() => hub.stop());
  hub.judge(await hub.call('POST', `api/${path}`, body, TOKEN));
}

const LOG = `events/${EVENT.id}/log`;

function postEntries(count) {
  const entry = (_, at) => ({ writer: 'a', number: at + 1, stamp: 1, kind: 'invite', data: {} });
  const entries = Array.from({ length: count }, entry);
  const bundle = { ...LOG_REQUEST.bundle, heads: { a: [count, 1] }, entries };
  return post(LOG, { ...LOG_REQUEST, bundle });
}

/** What is limited, the limit, how a refusal names it, and how to send so much. */
const LIMITS = [
  ['a backup', 128 * MB, 'the limit is 128 MB', (size) => bring(spaces(size))],
  [
    'an event pack',
    16 * MB,
    'the limit is 16 MB',
    (size) => bring(spaces(Math.min(size, 128 * MB)))
  ],
  [
    'one run of a backup',
    16 * MB,
    'the limit is 16 MB',
    (size) => bring(BACKUP_START, '[', spaces(Math.min(size, 127 * MB)), '0]}')
  ],
  ['depth', 32, 'more than 32 deep', (size) => bring(BACKUP_START, '['.repeat(size - 1))],
  [
    'a backup’s runs',
    500_000,
    'more than 500,000 items',
    (size) => bring(BACKUP_START, `[${'0,'.repeat(size - 1)}0]}`)
  ],
  [
    'values besides runs',
    1_000_000,
    'more than 1,000,000 values',
    (size) => bring(BACKUP_START, '[],"progress":', values(Math.min(size, 8_000_000)), '}')
  ],
  [
    'a savings backup',
    32 * MB,
    'the limit is 32 MB',
    (size) => checkSize(size, SAVINGS_FILE.bytes)
  ],
  ['its values', 3_000_000, 'more than 3,000,000 values', (size) => readBackup(values(size))],
  ['a recovery file', MB, 'the limit is 1 MB', (size) => checkSize(size, MAX_KEY_FILE_BYTES)],
  ['a picture', 25 * MB, 'the limit is 25 MB', (size) => openPicture(spaces(size))],
  ['a replay', 87_380, 'the limit is 87,380', (size) => verifyReplay('Th'.padEnd(size, 'A'))],
  ['a list of codes', 600, 'the limit is 600', (size) => scan(partsOf(new Uint8Array(size), 1))],
  ['its text', 4 * MB, 'the limit is 4 MB', (size) => scan(partsOf(deflated(Buffer.alloc(size))))],
  [
    'a stream of codes',
    16_000,
    'the limit is 16,000',
    (size) => scan(streamOf(new Uint8Array(size), { each: 1, count: 1 }))
  ],
  [
    'its text',
    16 * MB,
    'the limit is 16 MB',
    (size) => scan(streamOf(deflated(Buffer.alloc(size)), { each: 2000, from: 0 }))
  ],
  ['a statement', 10 * MB, 'over 10 MB', (size) => readStatement('x'.repeat(size))],
  [
    'its rows',
    50_000,
    'over 50,000 rows',
    (size) => readStatement(`Date;Amount${'\n2025-01-02;1'.repeat(size)}`)
  ],
  ['players', 64, 'The limit is 64', (size) => readRoster(lines(size, (at) => `Player ${at}`))],
  ['blocked words', 2000, 'the limit is 2,000', (size) => readBlockedWords(lines(size, String))],
  [
    'a request to a hub',
    128 * 1024,
    'the limit is 128 kB',
    (size) => post('runs', ' '.repeat(size))
  ],
  ['a bundle for a hub', 4 * MB, 'the limit is 4,096 kB', (size) => post(LOG, ' '.repeat(size))],
  ['its entries', 500, 'more than 500 items', postEntries]
];

test.for(
  LIMITS.flatMap(([what, limit, named, send]) =>
    [limit + 1, 10 * limit].map((size) => ({ what, size, named, send }))
  )
)('$what, at $size, is refused with $named', async ({ size, named, send }) => {
  const error = await (async () => send(size))().then(
    () => null,
    (thrown) => thrown
  );
  expect(error).toSatisfy((one) => one instanceof AppError || one instanceof Refused);
  expect(error instanceof AppError ? explain(error) : error.message).toContain(named);
});
