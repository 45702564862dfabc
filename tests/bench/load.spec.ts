import { cpus } from 'node:os';
import { LANGUAGE_IDS } from '$lib/core/language';
import { expect, test } from '../support/app';
import { startDevice } from '../support/device';
import { FIRST_LOAD_BUDGET, measureFirstLoad } from '../support/first-load';
import { PRECACHE_BUDGET, precacheSize, releasedPrecacheSize } from '../support/precache';
import { released } from '../support/released';
import { startSite } from '../support/site';
import { onBothBuilds } from './both-builds';
import { quantile, report } from './figures';
import { slowLink } from './slow-link';

onBothBuilds('sizes', async ({ page, browser, isRelease }) => {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`
  );
  const folder = isRelease ? released().site : 'build';
  const { total, sizes } = await measureFirstLoad(page, folder);
  const worker = Object.entries(sizes).find(([path]) => path.includes('worker-'))[1];
  report('To start playing, gzip', total / 1000, 'kB', FIRST_LOAD_BUDGET / 1000);
  report('  of which the worker', worker / 1000, 'kB');
  const stored = isRelease ? releasedPrecacheSize(folder) : precacheSize();
  report('Everything stored for offline use, gzip', stored / 1000, 'kB', PRECACHE_BUDGET / 1000);
  expect(total).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
});

for (const locale of LANGUAGE_IDS.slice(1)) {
  test.describe(locale, () => {
    test.use({ locale });
    test('first load', async ({ page }) => {
      const { total } = await measureFirstLoad(page);
      report(`To start playing in ${locale}, gzip`, total / 1000, 'kB', FIRST_LOAD_BUDGET / 1000);
    });
  });
}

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

test('cold visit, side by side with the release @both', async ({ browser, site }) => {
  test.setTimeout(600_000);
  const old = await startSite({ folder: released().site });
  const visitors = [
    ['Release 0.1.0', old, 'en'],
    ['This build', site, 'en'],
    ['This build in German', site, 'de']
  ];
  const times = visitors.map(() => []);
  for (let visit = 0; visit < 7; visit++) {
    for (const [at, [, host, locale]] of visitors.entries()) {
      const link = await slowLink(host.url, { bitsPerSecond: 1_600_000, roundTripMs: 150 });
      const viewport = { width: 390, height: 844 };
      const context = await browser.newContext({ viewport, deviceScaleFactor: 2, locale });
      const page = await context.newPage();
      await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.addInitScript(playAtOnce);
      await page.goto(link.url, { waitUntil: 'commit' });
      times[at].push(await page.evaluate(() => self.playingAt));
      await context.close();
      link.stop();
    }
  }
  old.stop();
  const medians = times.map((ofOne) => quantile(ofOne, 0.5));
  for (const [at, [name]] of visitors.entries()) {
    const target = at > 0 ? Math.round(medians[0] * 0.8) : undefined;
    report(`${name}: Slow 4G and 4× CPU, median of 7`, medians[at], 'ms', target);
    report('  slowest', Math.max(...times[at]), 'ms');
  }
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
