import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { writeBackup } from '$lib/thrifty/record/files';
import { createRandom } from '$lib/core/random';
import { createBot } from '$lib/thrifty/players/bots';
import { factsOf } from '$lib/thrifty/rules/facts';
import { playGame } from '$lib/thrifty/rules/game';
import { encodeReplay } from '$lib/thrifty/rules/replay/codec';
import { newSetup } from '$lib/thrifty/rules/setup';
import { field, importBackup, openTab } from '../support/admin';
import { button, expect, test } from '../support/app';
import { cameraArgs, filmCodes } from '../support/camera';
import { startDevice } from '../support/device';
import { eventWith } from '../support/events';
import { botRecord, runOf } from '../support/records';
import { quantile, report } from './figures';

const event = eventWith();
const newId = () => randomBytes(12).toString('hex');
const backupOf = (records) => writeBackup({ event, devices: [] }, records);
const AN_HOUR = 3_600_000;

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

test('50,000 runs', async ({ site, faults }, info) => {
  test.setTimeout(900_000);
  const games = Array.from({ length: 500 }, (_, seed) =>
    botRecord(['novice', 'regular', 'still'][seed % 3], seed)
  );
  const random = createRandom(1);
  const runs = (count) =>
    Array.from({ length: count }, () => {
      const { run, replay } = games[random(0, games.length - 1)];
      const name = random(0, 3) ? `Player ${random(1, 30_000)}` : '';
      const endedAt = Date.now() - random(0, 48 * AN_HOUR);
      return {
        replay,
        run: { ...run, id: newId(), eventId: event.id, venue: 'booth', name, endedAt }
      };
    });

  const { context, page } = await startDevice(info.outputPath('profile'), faults, {
    viewport: { width: 1180, height: 820 }
  });
  await page.goto(`${site.url}admin/`);
  await openTab(page, 'Backup');
  let stored = [];
  for (const count of [5000, 10_000, 30_000, 5000]) {
    const records = runs(count);
    const path = info.outputPath(`${stored.length}.json`);
    writeFileSync(path, backupOf(records));
    const began = performance.now();
    await field(page, 'Import backup').setInputFiles(path);
    await expect(page.getByText(`${count.toLocaleString('en')} new`)).toBeVisible({
      timeout: 600_000
    });
    report(
      `Importing ${count} runs into ${stored.length}`,
      (performance.now() - began) / 1000,
      's',
      count === 5000 ? 30 : undefined
    );
    stored = stored.concat(records);
    await expect(
      page.getByText(`device: ${stored.length.toLocaleString('en')} runs`)
    ).toBeVisible();
  }

  await page.goto(site.url);
  await page.getByRole('button', { name: 'Settings' }).click();
  const opening = await timeUntil(
    page.getByRole('link', { name: /set-up/ }),
    'nav[aria-label="Organiser"]'
  );
  report(
    'The report from a cold admin, with 50,000 runs',
    opening + (await timeUntil(button(page, 'Report'), 'table')),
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
  await context.close();
});

/** A slow drag starts and stops the catcher every few ticks, which makes the longest replays. */
function draggedRecord(seed) {
  const [bot, random] = [createBot('regular', seed), createRandom(seed)];
  const game = playGame(newSetup(seed), (state) =>
    random(0, 9) < 3 ? (bot(state), 0) : bot(state) || (random(0, 9) < 2 ? random(-1, 1) : 0)
  );
  return {
    replay: encodeReplay(game),
    run: runOf({ ...factsOf(game), id: newId(), eventId: event.id, name: `Player ${seed}` })
  };
}

test('a QR hand-over', async ({ page: tablet, site, faults }, info) => {
  const records = Array.from({ length: 50 }, (_, seed) => draggedRecord(seed));
  await tablet.goto('admin/');
  await importBackup(tablet, backupOf(records));
  await expect(tablet.getByText('since the last hand-over: 50 runs')).toBeVisible();
  await button(tablet, 'Show new runs').click();
  const video = info.outputPath('camera.y4m');
  const codes = await filmCodes(tablet, video);
  await tablet.close();

  const { context, page } = await startDevice(info.outputPath('profile'), faults, {
    args: cameraArgs(video)
  });
  await page.goto(`${site.url}admin/`);
  await openTab(page, 'Backup');
  const began = performance.now();
  await button(page, 'Scan a hand-over').click();
  await expect(page.getByText('50 new')).toBeVisible({ timeout: 100_000 });
  report(
    `Handing over 50 runs in ${codes} codes, by simulated camera`,
    (performance.now() - began) / 1000,
    's',
    30
  );
  report(
    '  their replays, median',
    quantile(
      records.map(({ replay }) => replay.length * 0.75),
      0.5
    ),
    'bytes'
  );
  await context.close();
});
