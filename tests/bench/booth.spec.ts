import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRandom } from '$lib/core/random';
import { rankAll } from '$lib/thrifty/boards/standings';
import { createBot } from '$lib/thrifty/players/bots';
import { takeOldData } from '$lib/thrifty/record/device-log';
import { factsOf } from '$lib/thrifty/rules/facts';
import { playGame } from '$lib/thrifty/rules/game';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { newSetup } from '$lib/thrifty/rules/setup';
import { field, importBackup, listed, openTab, playAtOnce } from '../support/admin';
import { button, expect, readTable, saveName, test } from '../support/app';
import { cameraArgs, filmCodes } from '../support/camera';
import { startDevice } from '../support/device';
import { eventWith, prizeWith } from '../support/events';
import { backupFrom, leadDevice, newDevice } from '../support/memory-device';
import { restoreDatabase } from '../support/raw-database';
import { botRecord, runOf } from '../support/records';
import { tapStageMessages } from '../support/stepper';
import { quantile, report } from './figures';

const event = eventWith({ prize: prizeWith() });
const newId = () => randomBytes(12).toString('hex');
const AN_HOUR = 3_600_000;
const TABLET = { viewport: { width: 1180, height: 820 } };
const SLOW = { timeout: 200_000 };

/** The time from `act` in the page until `selector` is on the screen, by the page's own clock. */
const timeUntil = (control, selector) =>
  control.evaluate(async (element, selector) => {
    const began = performance.now();
    element.click();
    await new Promise((resolve) => {
      const look = () => document.querySelector(selector) && resolve();
      new MutationObserver(look).observe(document, {
        subtree: true,
        childList: true,
        attributes: true
      });
    });
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
  }, selector);

async function secondsFor(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** Bot games over two days, under up to 30,000 names. A quarter are Guests'. */
function manyRecords(count) {
  const games = Array.from({ length: 500 }, (_, seed) =>
    botRecord(['novice', 'regular', 'still'][seed % 3], seed)
  );
  const random = createRandom(1);
  return Array.from({ length: count }, () => {
    const { run, replay } = games[random(0, games.length - 1)];
    const name = random(0, 3) ? `Player ${random(1, 30_000)}` : '';
    const endedAt = Date.now() - random(0, 48 * AN_HOUR);
    return {
      replay,
      run: { ...run, id: newId(), eventId: event.id, venue: 'booth', name, endedAt }
    };
  });
}

test('importing 50,000 runs', async ({ site, faults }, info) => {
  test.setTimeout(900_000);
  const { context, page } = await startDevice(info.outputPath('profile'), faults, TABLET);
  await page.goto(`${site.url}admin/`);
  await openTab(page, 'During the day');
  const secondsToImport = (path, count) =>
    secondsFor(async () => {
      await field(page, 'Import backup').setInputFiles(path);
      await expect(page.getByText(`Received ${count.toLocaleString('en')} new`)).toBeVisible(SLOW);
    });

  const records = manyRecords(50_000);
  const files = [];
  let stored = 0;
  for (const count of [5000, 12_000, 28_000, 5000]) {
    const tablet = newDevice(event.id, `Tablet ${files.length + 1}`);
    await takeOldData(tablet, { event, records: records.slice(stored, stored + count) });
    const path = info.outputPath(`${stored}.json`);
    writeFileSync(path, await backupFrom(tablet));
    files.push({ path, entries: tablet.entries.size });
    const seconds = await secondsToImport(path, count);
    report(`Importing ${count} runs into ${stored}`, seconds, 's', count === 5000 ? 30 : undefined);
    stored += count;
    await expect(page.getByText(`device yet: ${stored.toLocaleString('en')} runs`)).toBeVisible(
      SLOW
    );
  }
  const { path, entries } = files[1];
  expect(entries).toBeGreaterThanOrEqual(20_000);
  report(`Importing ${entries} entries that are all known`, await secondsToImport(path, 0), 's', 2);
  await context.close();
});

/** Gives the page's origin the storage of a device of version 1 that has played `records`. */
async function storeAsVersion1(page, records) {
  const runs = records.map(({ run }) => run);
  const { timeZone, dayStartsAt } = event.settings;
  const calendar = { timeZone, dayStartsAt };
  const rows = {
    runs,
    replays: records.map(({ run, replay }) => ({ id: run.id, replay })),
    standings: rankAll(runs, calendar),
    indexed: [{ eventId: event.id, version: 1, calendar }]
  };
  const dump = JSON.parse(readFileSync('tests/stored/database-thrifty-v1.json', 'utf8'));
  for (const store of dump.stores) store.rows = rows[store.name] ?? [];
  // As text, because Playwright takes minutes to copy so many objects.
  await page.evaluate(`(${restoreDatabase})(${JSON.stringify(dump)})`);
  const local = { 'venue.1': { event }, 'device.1': runs[0].deviceId };
  await page.evaluate((local) => {
    for (const [key, value] of Object.entries(local))
      localStorage.setItem(`thrifty.${key}`, JSON.stringify(value));
  }, local);
}

test('upgrading, showing and closing 50,000 runs', async ({ site, faults }, info) => {
  test.setTimeout(900_000);
  const stored = manyRecords(50_000);
  const { context, page } = await startDevice(info.outputPath('profile'), faults, TABLET);
  await page.goto(`${site.url}manifest.webmanifest`);
  await storeAsVersion1(page, stored);
  await tapStageMessages(page);

  const outbox = () => Object.keys(localStorage).filter((key) => key.includes('outbox'));
  const upgrade = await secondsFor(async () => {
    await page.goto(site.url);
    await playAtOnce(page);
    expect(await page.evaluate(outbox)).not.toEqual([]);
    await expect.poll(() => page.evaluate(outbox), { ...SLOW, intervals: [200] }).toEqual([]);
  });
  report('Upgrading 50,000 runs, and storing one played meanwhile', upgrade, 's');
  await saveName(page, 'Meanwhile');
  await page.goto(`${site.url}admin/`);
  await expect(page.getByText('device yet: 50,001 runs')).toBeVisible(SLOW);

  await page.goto(site.url);
  await button(page, 'Menu').click();
  const opening = await timeUntil(
    page.getByRole('link', { name: /set-up/ }),
    'nav[aria-label="Organiser"]'
  );
  const toSection = await timeUntil(button(page, 'After the day'), '[aria-label=Report]');
  report(
    'The report from a cold admin, with 50,000 runs',
    opening + toSection + (await timeUntil(button(page, 'Report'), 'table')),
    'ms',
    2000
  );

  // The place that takes the longest to count is the lowest.
  const { run: last } = stored
    .filter(({ run }) => !run.name)
    .sort((a, b) => a.run.score - b.run.score)[0];
  await page.evaluate(
    (lastRunId) => localStorage.setItem('thrifty.preferences.1', JSON.stringify({ lastRunId })),
    last.id
  );
  await page.goto(`${site.url}board/`);
  const times = [];
  for (let look = 0; look < 9; look++) {
    await page.getByRole('radio', { name: 'Today' }).check();
    await expect(page.getByRole('region', { name: 'Today' }).getByRole('listitem')).toHaveCount(
      100
    );
    await page.waitForTimeout(400);
    times.push(
      await page.getByRole('radio', { name: 'All time' }).evaluate(async (radio) => {
        const note = () => document.querySelector('.own')?.textContent;
        const [before, began] = [note(), performance.now()];
        radio.click();
        while (note() === before) await new Promise(requestAnimationFrame);
        return performance.now() - began;
      })
    );
  }
  await expect(page.getByText(/You are #\d\d,\d{3}/)).toBeVisible();
  report('A top 100 and the lowest place among them, median of 9', quantile(times, 0.5), 'ms', 100);

  await page.goto(`${site.url}admin/`);
  await openTab(page, 'After the day');
  await expect(button(page, 'Close the prize')).toBeVisible(SLOW);
  report(
    'Opening the closing dialog',
    await timeUntil(button(page, 'Close the prize'), 'dialog[open]'),
    'ms'
  );
  const close = page.getByRole('dialog').getByRole('button', { name: /^Close (anyway|and draw)/ });
  report('Closing among 50,000 runs', await timeUntil(close, '[aria-label=Winners]'), 'ms', 2000);
  await expect(listed(page, 'Winners')).toHaveCount(4);
  await context.close();
});

/** A slow drag starts and stops the catcher every few ticks, which makes the longest replays. */
function draggedRecord(seed) {
  const [bot, random] = [createBot('regular', seed), createRandom(seed)];
  const game = playGame(newSetup(seed), (state) =>
    random(0, 9) < 3 ? (bot(state), 0) : bot(state) || (random(0, 9) < 2 ? random(-1, 1) : 0)
  );
  const endedAt = Date.now() - random(0, 8 * AN_HOUR);
  const times = { startedAt: endedAt - random(60_000, 100_000), endedAt };
  const own = { id: newId(), eventId: event.id, venue: 'booth', name: `Player ${seed}` };
  return { replay: encodeReplay(game), run: runOf({ ...factsOf(game), ...times, ...own }) };
}

test('a QR hand-over', async ({ page: tablet, site, faults }, info) => {
  test.setTimeout(600_000);
  const fromLead = await backupFrom(await leadDevice(event));
  async function joinOn(page) {
    await page.goto(`${site.url}admin/`);
    await importBackup(page, fromLead);
    await expect(page.getByText('Received 0 new')).toBeVisible();
  }

  // Through the outbox, so that they get the entries of games that were played here.
  const records = Array.from({ length: 200 }, (_, seed) => draggedRecord(seed));
  await joinOn(tablet);
  await tablet.evaluate((records) => {
    for (const record of records)
      localStorage.setItem(`thrifty.outbox.1.${record.run.id}.1`, JSON.stringify(record));
  }, records);
  await button(tablet, 'Hand over').click();
  await expect.poll(async () => (await readTable(tablet, 'runs')).length).toBe(200);
  const video = info.outputPath('camera.y4m');
  const codes = await filmCodes(tablet, video);
  await tablet.close();

  const { context, page } = await startDevice(info.outputPath('profile'), faults, {
    ...TABLET,
    args: cameraArgs(video)
  });
  await joinOn(page);
  const seconds = await secondsFor(async () => {
    await button(page, 'Hand over').click();
    await expect(page.getByText('200 new runs')).toBeVisible({ timeout: 150_000 });
  });
  report(`Handing over 200 runs in ${codes} codes, by simulated camera`, seconds, 's', 40);
  const sizes = records.map(({ replay }) => replay.length * 0.75);
  report('  their replays, median', quantile(sizes, 0.5), 'bytes');
  await context.close();
});
