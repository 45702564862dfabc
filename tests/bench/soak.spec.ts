import { exported, field, openTab, unlock } from '../support/admin';
import { button, expect, fromMoreGames, readTable, test } from '../support/app';
import { addParts, liveYear, region } from '../support/life';
import { backupFrom, playOn } from '../support/memory-device';
import { downloadSite } from '../support/published';
import { startQuest } from '../support/quest';
import { report } from './figures';
import { readGauges } from './gauges';
import {
  ADDRESS,
  expectContactsOf,
  hurryStage,
  nameOf,
  reach,
  setUpBooth,
  shortenWaits,
  takeTurn
} from './queue';

const GAMES = Number(process.env.SOAK_GAMES ?? 250);
const SAMPLES = 10;
const RUNS_IN_BUNDLE = 10;
/** The last notes of a game have ended by then. */
const QUIET_MS = 2500;
/** The engine goes on compiling, and Svelte keeps a template from the first time that it is shown. */
const LEEWAY = { pageHeapKb: 500, workerHeapKb: 250, buffersKb: 250, nodes: 100 };

test.use({ serviceWorkers: 'block' });

async function askCoach(page) {
  await button(page, 'Coach').click();
  await expect(page.getByText('Your most useful lesson')).toBeVisible();
  await button(page, 'Close').click();
}

async function liveALife(page) {
  await fromMoreGames(page, 'Savings Quest');
  await startQuest(page);
  await addParts(page, 'Emergency fund', 3);
  for (let age = 18; age < 30; age++) await liveYear(page, age);
  await expect(region(page, 'Your life')).toBeVisible();
  await page.getByRole('link', { name: 'Back to Thrifty' }).click();
}

/** Playwright's own way never lets go of the field, which would count as a leak. */
function chooseFile(input, text) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], 'backup.json'));
  input.files = chosen.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Staff take a bundle from `other`, write one of their own, and pack the site. */
async function doStaffWork(page, other) {
  await unlock(page);
  await openTab(page, 'During the day');
  await field(page, 'Import backup').evaluate(chooseFile, await backupFrom(other));
  await expect(page.getByRole('status').filter({ hasText: 'Received' })).toContainText(
    other.self.name
  );
  await exported(page, 'Export backup');
  expect(await downloadSite(page)).toHaveProperty(['index.html']);
  await page.getByRole('link', { name: 'Lock and go back' }).click();
  await reach(page, 'title');
}

test(`${GAMES} booth games in one page, with lives and staff work`, async ({ page }) => {
  test.setTimeout(900_000 + GAMES * 10_000);
  await shortenWaits(page);
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    self.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      if (this.context.state === 'running') self.notes++;
      start.call(this, when);
    };
  });
  const other = await setUpBooth(page);
  await page.goto(ADDRESS);
  await hurryStage(page);

  const [samples, names, withContact] = [[], [], []];
  const began = performance.now();
  for (let turn = 1; turn <= GAMES; turn++) {
    const [isShowdown, hasContact] = [turn % 5 === 2, turn % 5 === 3];
    // Most players leave while the coach is still at work, and some wait for it.
    const atGameOver = () => turn % 10 === 0 && askCoach(page);
    await takeTurn(page, nameOf(turn), { isShowdown, hasContact, atGameOver });
    names.push(nameOf(turn));
    if (hasContact) withContact.push(nameOf(turn));
    if (turn % Math.ceil(GAMES / SAMPLES) !== 0) continue;
    await liveALife(page);
    for (let run = 0; run < RUNS_IN_BUNDLE; run++) {
      names.push(nameOf(GAMES + names.length));
      await playOn(other, names.at(-1));
    }
    await doStaffWork(page, other);
    await hurryStage(page);
    await page.waitForTimeout(QUIET_MS);
    samples.push(await readGauges(page));
    console.log(`After ${turn} games: ${JSON.stringify(samples.at(-1))}`);
  }
  const notes = await page.evaluate(() => self.notes);
  report('A turn, with its share of the rest', (performance.now() - began) / 1000 / GAMES, 's');
  report('Notes played', notes, '');

  expect(notes).toBeGreaterThan(GAMES);
  const stored = await readTable(page, 'runs');
  expect(stored.map(({ name, venue }) => `${name} at the ${venue}`).sort()).toEqual(
    names.map((name) => `${name} at the booth`).sort()
  );
  await unlock(page);
  await expectContactsOf(page, withContact);
  // Three samples in the middle and three at the end are needed to tell a leak.
  if (samples.length < SAMPLES) return;
  // A leak lifts the least of the last samples above the most of those round the middle.
  const [middle, last] = [samples.slice(2, 5), samples.slice(-3)];
  for (const gauge of Object.keys(samples[0])) {
    const of = (some) => some.map((sample) => sample[gauge]);
    expect.soft(Math.min(...of(samples)), `${gauge} is measured`).toBeGreaterThan(0);
    expect
      .soft(Math.min(...of(last)), gauge)
      .toBeLessThanOrEqual(Math.max(...of(middle)) + (LEEWAY[gauge] ?? 0));
  }
});
