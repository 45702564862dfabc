import { button, expect, readTable, test } from '../support/app';
import { report } from './figures';
import { readGauges } from './gauges';
import {
  ADDRESS,
  hurryStage,
  nameOf,
  playToGameOver,
  saveAndLeave,
  setUpBooth,
  shortenWaits,
  typeName
} from './queue';

const GAMES = Number(process.env.SOAK_GAMES ?? 500);
const SAMPLES = 10;
/** The last notes of a game have ended by then. */
const QUIET_MS = 2500;
/** The engine goes on compiling, and Svelte keeps a template from the first time that it is shown. */
const LEEWAY = { pageHeapKb: 500, workerHeapKb: 250, nodes: 100 };

test.use({ serviceWorkers: 'block' });

test(`${GAMES} booth games in one page`, async ({ page, site }) => {
  test.setTimeout(120_000 + GAMES * 10_000);
  await shortenWaits(page);
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    self.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      if (this.context.state === 'running') self.notes++;
      start.call(this, when);
    };
  });
  await setUpBooth(page, site.url);
  await page.goto(ADDRESS);
  await hurryStage(page);

  const samples = [];
  const began = performance.now();
  for (let turn = 1; turn <= GAMES; turn++) {
    await playToGameOver(page);
    // Most players leave while the coach is still at work, and some wait for it.
    if (turn % 10 === 0) {
      await button(page, 'Coach').click();
      await expect(page.getByText('Your most useful lesson')).toBeVisible();
      await button(page, 'Close').click();
    }
    await typeName(page, nameOf(turn));
    await saveAndLeave(page);
    if (turn % Math.ceil(GAMES / SAMPLES) !== 0) continue;
    await page.waitForTimeout(QUIET_MS);
    samples.push(await readGauges(page));
    console.log(`After ${turn} games: ${JSON.stringify(samples.at(-1))}`);
  }
  const notes = await page.evaluate(() => self.notes);
  report('A turn, with the sampling', (performance.now() - began) / 1000 / GAMES, 's');
  report('Notes played', notes, '');

  expect(notes).toBeGreaterThan(GAMES);
  const stored = await readTable(page, 'runs');
  expect(stored.map(({ name, venue }) => `${name} at the ${venue}`).sort()).toEqual(
    Array.from({ length: GAMES }, (_, at) => `${nameOf(at + 1)} at the booth`).sort()
  );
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
