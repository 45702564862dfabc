import { cpus } from 'node:os';
import { expect, test } from '../support/app';
import { startDevice } from '../support/device';
import { FIRST_LOAD_BUDGET, measureFirstLoad } from '../support/first-load';
import { PRECACHE_BUDGET, precacheSize } from '../support/precache';
import { quantile, report } from './figures';
import { slowLink } from './slow-link';

test('sizes', async ({ page, browser }) => {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`
  );
  const { total, sizes } = await measureFirstLoad(page);
  const worker = Object.entries(sizes).find(([path]) => path.includes('worker-'))[1];
  report('To start playing, gzip', total / 1000, 'kB', FIRST_LOAD_BUDGET / 1000);
  report('  of which the worker', worker / 1000, 'kB');
  report(
    'Everything stored for offline use, gzip',
    precacheSize() / 1000,
    'kB',
    PRECACHE_BUDGET / 1000
  );
  expect(total).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
});

/** Presses Play as soon as it can be pressed, and notes when the stage first reports a game. */
function playAtOnce() {
  self.playingAt = new Promise((resolve) => {
    new MutationObserver(() => {
      const play = document.querySelector('[data-screen="title"] button.go:enabled');
      if (play) self.enabledAt ??= performance.now();
      play?.click();
      if (document.querySelector('[role="timer"]'))
        requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

test('cold visit', async ({ browser, site }) => {
  site.sendOnlyGzip();
  const link = await slowLink(site.url, { bitsPerSecond: 1_600_000, roundTripMs: 150 });
  const times = [];
  for (let visit = 0; visit < 7; visit++) {
    const context = await browser.newContext({
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 2
    });
    const page = await context.newPage();
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.addInitScript(playAtOnce);
    await page.goto(link.url, { waitUntil: 'commit' });
    times.push(await page.evaluate(() => self.playingAt));
    await context.close();
    await link.drained();
  }
  link.stop();
  report(
    'Cold visit to playing, Slow 4G and 4× CPU, median of 7',
    quantile(times, 0.5),
    'ms',
    1200
  );
  report('  slowest', Math.max(...times), 'ms');
});

test('installed start', async ({ site, faults }, info) => {
  const profile = info.outputPath('profile');
  const first = await startDevice(profile, faults);
  await first.page.goto(site.url);
  await expect(first.page.getByText('Ready offline')).toBeVisible();
  await first.context.close();
  site.stop();

  const times = [];
  for (let start = 0; start < 9; start++) {
    const { context, page } = await startDevice(profile, faults);
    // The browser's own start is still using both cores.
    await page.waitForTimeout(2000);
    await page.addInitScript(playAtOnce);
    await page.goto(site.url, { waitUntil: 'commit' });
    times.push(await page.evaluate(async () => [await self.playingAt, self.enabledAt]));
    await context.close();
  }
  const median = (part) =>
    quantile(
      times.map((time) => time[part]),
      0.5
    );
  report('Installed start, offline in a new browser, to Play, median of 9', median(1), 'ms', 300);
  report('  to playing', median(0), 'ms');
});
