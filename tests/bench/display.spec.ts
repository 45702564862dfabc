import { join } from '../support/admin';
import { button, expect, test as base } from '../support/app';
import { hubFixture, importRuns, runsBy, watchLinkFrom } from '../support/display';
import { eventWith, prizeWith } from '../support/events';
import { quantile, report } from './figures';
import { percentDropped, timeFrames } from './frame-log';
import { readGauges } from './gauges';

const test = base.extend({ hub: hubFixture });

const FULL_HD = { width: 1920, height: 1080 };
/** An eight-hour day, in which each turn of boards and a replay stands for this many minutes. */
const [HOURS, TURN_MINUTES] = [8, 12];
const FRAMES_MS = 15_000;
const LEEWAY = { pageHeapKb: 500, workerHeapKb: 250, nodes: 100, listeners: 5 };

test.use({ serviceWorkers: 'block', viewport: FULL_HD });

const replay = (page) => page.getByRole('region', { name: 'On screen' });

test('the display through a simulated day', async ({ page }) => {
  const event = eventWith({ prize: prizeWith() });
  const names = Array.from({ length: 50 }, (_, at) => `Player ${at}`);
  await page.clock.install();
  await join(page, event);
  const gameOf = (at) => (at % 5 ? {} : { mode: 'showdown' });
  await importRuns(page, event, runsBy(event, names, gameOf));
  await page.goto('display/');
  await expect(page.getByRole('region', { name: 'Today' })).toBeVisible();

  async function turnToReplay() {
    await expect(async () => {
      await page.clock.fastForward(12_000);
      await expect(replay(page)).toBeVisible({ timeout: 150 });
    }).toPass({ intervals: [0] });
  }

  // The page's clock does not reach the worker, so the jump cuts each replay short.
  const samples = [];
  for (let hour = 1; hour <= HOURS; hour++) {
    for (let minute = 0; minute < 60; minute += TURN_MINUTES) {
      await turnToReplay();
      await page.clock.fastForward(TURN_MINUTES * 60_000);
      await expect(replay(page)).toBeHidden();
    }
    if (hour % 2 === 0) samples.push(await readGauges(page));
  }
  // The first sample is from before every board and both games had been shown a few times.
  for (const [gauge, leeway] of Object.entries(LEEWAY))
    report(
      `Display, growth of ${gauge} from hour 4 to 8`,
      samples[3][gauge] - samples[1][gauge],
      '',
      leeway
    );

  await turnToReplay();
  const [worker] = page.workers();
  await worker.evaluate(timeFrames);
  await new Promise((resolve) => setTimeout(resolve, FRAMES_MS));
  const frames = await worker.evaluate(() => self.frameLog);
  expect(frames.length).toBeGreaterThan(0);
  report('Display at 1080p, frames dropped in a replay', percentDropped(frames), '%', 1);
});

/** Notes when each count of ticks is first heard on the live channel. */
function noteTicks() {
  self.heardAt = {};
  self.listener = new BroadcastChannel('thrifty-live.1');
  self.listener.onmessage = ({ data }) => {
    const ticks = data.inputs.reduce((sum, { moves }) => sum + moves.length, 0);
    self.heardAt[ticks] ??= Date.now();
  };
}

/** Notes when each second of the round's clock is first shown. */
function noteSeconds() {
  self.shownAt = {};
  new MutationObserver(() => {
    const round = /Round \d/.exec(document.body.textContent)?.[0];
    const clock = document.querySelector('[role=timer]')?.textContent;
    if (round && clock) self.shownAt[`${round} ${clock}`] ??= Date.now();
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

test('a live game through a hub on loopback', async ({ page, browser, hub }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const link = await watchLinkFrom(page, hub, eventWith());
  const context = await browser.newContext({ serviceWorkers: 'block', viewport: FULL_HD });
  const tv = await context.newPage();
  await tv.goto(link);
  await expect(tv.getByText('Scores arrive live from the hub.')).toBeVisible();
  await page.goto(hub.url);
  for (const window of [page, tv]) {
    await window.evaluate(noteTicks);
    await window.evaluate(noteSeconds);
  }
  await button(page, 'Play').click();
  await page.waitForTimeout(25_000);

  for (const [name, noted] of [
    ['moves reach the display', 'heardAt'],
    ['the display’s clock follows the tablet’s', 'shownAt']
  ]) {
    const read = (window) => window.evaluate((key) => self[key], noted);
    const [sent, received] = [await read(page), await read(tv)];
    const delays = Object.keys(received).flatMap((at) => (sent[at] ? received[at] - sent[at] : []));
    expect(delays.length).toBeGreaterThan(3);
    report(`Live game, ${name}: median`, quantile(delays, 0.5), 'ms', 300);
    report('  95th percentile', quantile(delays, 0.95), 'ms', 300);
  }
  await context.close();
});
