import { readdirSync, readFileSync, statSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { expect, test } from '../support/app';
import { FIRST_LOAD_BUDGET, measureFirstLoad } from '../support/first-load';
import { quantile, report } from './figures';
import { slowLink } from './slow-link';

test('sizes', async ({ page, browser }) => {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`
  );
  const { total, sizes } = await measureFirstLoad(page);
  const worker = Object.entries(sizes).find(([path]) => path.includes('worker-'))[1];
  const files = readdirSync('build', { recursive: true })
    // The manifest's screenshots are for the install prompt, and are not stored.
    .filter((path) => !path.includes('screenshot'))
    .map((path) => `build/${path}`)
    .filter((path) => statSync(path).isFile());
  report('To start playing, gzip', total / 1000, 'kB', FIRST_LOAD_BUDGET / 1000);
  report('  of which the worker', worker / 1000, 'kB');
  report(
    'Everything stored for offline use, gzip',
    files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1000,
    'kB'
  );
  expect(total).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
});

/** Presses Play as soon as it can be pressed, and notes when the stage first reports a game. */
function playAtOnce() {
  self.playingAt = new Promise((resolve) => {
    new MutationObserver(() => {
      document.querySelector('[data-screen="title"] button.go:enabled')?.click();
      if (document.querySelector('[role="timer"]'))
        requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

test('cold visit', async ({ browser, site }) => {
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
    2000
  );
  report('  slowest', Math.max(...times), 'ms');
});
