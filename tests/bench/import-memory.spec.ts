import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { createRandom } from '$lib/core/random';
import { MAX_FILE_BYTES } from '$lib/core/stored-file';
import { COSTLY_JSON, filled } from '../fuzz/mutations';
import { field, openTab } from '../support/admin';
import { expect, test } from '../support/app';
import { startDevice } from '../support/device';
import { eventWith, prizeWith } from '../support/events';
import { backupFrom, leadDevice } from '../support/memory-device';
import { botRecord, oldBackup } from '../support/records';
import { onBothBuilds } from './both-builds';
import { report } from './figures';
import { peakMbDuring } from './memory';

const LARGEST = Number(process.env.BACKUP_MB ?? MAX_FILE_BYTES / 2 ** 20) * 2 ** 20 - 100_000;
const TARGET_MB = 300;
const event = eventWith({ prize: prizeWith() });
const newId = () => randomBytes(12).toString('hex');

/** As many of `make`'s results as fit in `bytes`. Each is made from a bot's game and a name. */
function fitting(bytes, make) {
  const games = Array.from({ length: 200 }, (_, seed) =>
    botRecord(['novice', 'regular'][seed % 2], seed)
  );
  const random = createRandom(1);
  const all = [];
  for (let room = bytes; room > 0; room -= JSON.stringify(all.at(-1)).length + 1) {
    const { run, replay } = games[random(0, games.length - 1)];
    const endedAt = Date.now() - random(0, 48 * 3_600_000);
    const own = { id: newId(), eventId: event.id, name: `Player ${random(1, 30_000)}`, endedAt };
    all.push(make({ ...run, ...own, venue: 'booth', replay }, all.length));
  }
  return all;
}

const withRuns = (runs) => oldBackup({ event }, []).replace('"runs":[]', () => `"runs":${runs}`);

async function withEntries(entries) {
  const file = JSON.parse(await backupFrom(await leadDevice(event)));
  const { bundle } = file;
  bundle.heads.tablet = [entries.length, entries.at(-1).stamp];
  return JSON.stringify({
    ...file,
    bundle: { ...bundle, entries: bundle.entries.concat(entries) }
  });
}

const entry = (number, rest) => ({ writer: 'tablet', number, stamp: event.createdAt, ...rest });

const VALID = {
  async 'version 1'(bytes) {
    const runs = fitting(bytes, (run) => run);
    return { count: runs.length, text: withRuns(JSON.stringify(runs)) };
  },
  async 'version 2'(bytes) {
    const pairs = fitting(bytes, ({ id: about, name, ...run }, at) => {
      const { deviceId, endedAt, origin, venue, pauses, score, ruleset, outcomes, replay } = run;
      const data = { deviceId, endedAt, origin, venue, pauses, score, ruleset, outcomes, replay };
      return [
        entry(2 * at + 1, { kind: 'run', about, data }),
        entry(2 * at + 2, { kind: 'name', about, player: name.replace(' ', '-'), data: { name } })
      ];
    });
    return { count: pairs.length, text: await withEntries(pairs.flat()) };
  }
};

const manyObjects = (bytes) => `[${filled(`[${'{},'.repeat(9999)}{}],`, bytes)}0]`;
const HOSTILE = {
  ...Object.fromEntries(
    Object.entries({ ...COSTLY_JSON, 'lists of empty objects': manyObjects }).map(
      ([kind, make]) => [`${kind} as runs`, () => withRuns(make(LARGEST))]
    )
  ),
  'half a million runs that are all refused': () => withRuns(`[${'0,'.repeat(499_999)}0]`),
  'empty objects as progress': () => withRuns(`[],"progress":${manyObjects(5_900_000)}`),
  'a long text as progress': () => withRuns(`[],"progress":"€${filled('a', 16_000_000)}"`),
  'entries of an unknown kind': () =>
    withEntries(fitting(LARGEST, (data, at) => entry(at + 1, { kind: 'unknown', data }))),
  'ten times the limit': () => Buffer.alloc(10 * MAX_FILE_BYTES)
};

/** Calls `self.onImported` when the importer's worker has finished. */
function watchWorkers() {
  self.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => data.imported && self.onImported());
    }
  };
}

/** A transaction that could write begins only once the admin has read the new runs. */
function afterReads() {
  return new Promise((resolve) => {
    indexedDB.open('thrifty').onsuccess = ({ target: { result: database } }) => {
      database.transaction('runs', 'readwrite').objectStore('runs').get('').onsuccess = () =>
        resolve(database.close());
    };
  });
}

/** Imports `text` on a new device, and reports what that took until `answer` is shown. */
async function measure(name, text, answer, { site, faults, isRelease }, info) {
  const path = info.outputPath('backup.json');
  writeFileSync(path, text);
  const { context, page } = await startDevice(info.outputPath(newId()), faults, {
    serviceWorkers: 'block'
  });
  await page.addInitScript(watchWorkers);
  await page.goto(`${site.url}admin/`);

  await openTab(page, isRelease ? 'Backup' : 'During the day');
  const began = performance.now();
  let importPeak;
  const peak = await peakMbDuring(context.browser(), async (soFar) => {
    await page.exposeFunction('onImported', () => void (importPeak = soFar()));
    await field(page, 'Import backup').setInputFiles(path);
    await expect(page.getByText(answer).first()).toBeVisible({ timeout: 3_600_000 });
    await page.evaluate(afterReads);
  });
  console.log(`${name}: ${(await page.getByText(answer).first().innerText()).slice(0, 120)}`);
  report('  time', (performance.now() - began) / 1000, 's');
  report('  peak memory of the whole browser, above its rest', importPeak ?? peak, 'MB', TARGET_MB);
  if (importPeak) report('  the same, until the admin has read the runs', peak, 'MB');
  await context.close();
}

for (const [version, make] of Object.entries(VALID))
  for (const bytes of [LARGEST / 100, LARGEST / 10, LARGEST]) {
    const name = `A backup of ${version}, ${(bytes / 2 ** 20).toFixed(0)} MB`;
    const isCompared = version === 'version 1' && bytes === LARGEST / 10;
    (isCompared ? onBothBuilds : test)(name, async ({ site, faults, isRelease }, info) => {
      test.setTimeout(0);
      const { count, text } = await make(bytes);
      const answer = new RegExp(`${count.toLocaleString('en').replace(',', ',?')} (new )?runs`);
      await measure(name, text, answer, { site, faults, isRelease }, info);
    });
  }

for (const [name, make] of Object.entries(HOSTILE))
  test(`A hostile backup: ${name}`, async ({ site, faults }, info) => {
    test.setTimeout(0);
    const answer = /Nothing was changed|Received 0 new runs/;
    await measure(name, await make(), answer, { site, faults }, info);
  });
