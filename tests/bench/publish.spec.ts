import { gzipSync } from 'node:zlib';
import { field, join, openTab } from '../support/admin';
import { button, expect, test } from '../support/app';
import { eventWith, prizeWith } from '../support/events';
import { measureFirstLoad } from '../support/first-load';
import { logoFile } from '../support/logos';
import { downloadSite, startPlainHost } from '../support/published';
import { withLogo } from '../support/site-files';
import { quantile, report } from './figures';

const EVENT = eventWith(
  { prize: prizeWith() },
  { subject: 'flat', title: 'Pocket Money', tagline: 'Spend it well, and win a bicycle' }
);

/** Notes each value that the page draws its progress bar with. */
function watchProgress() {
  self.shown = new Set();
  (function look() {
    const bar = document.querySelector('progress[aria-label="Packing the site"]');
    if (bar) self.shown.add(bar.value);
    requestAnimationFrame(look);
  })();
}

for (const rate of [1, 4]) {
  test(`publishing, ${rate}× CPU`, async ({ page }) => {
    await join(page, withLogo(EVENT));
    await openTab(page, 'Publish');
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await page.evaluate(watchProgress);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate });
    const times = [];
    const steps = [];
    for (let turn = 0; turn < 5; turn++) {
      await page.evaluate(() => self.shown.clear());
      const download = page.waitForEvent('download');
      const start = performance.now();
      await button(page, 'Download site (ZIP)').click();
      await download;
      times.push(performance.now() - start);
      steps.push(await page.evaluate(() => self.shown.size));
    }
    report(`The site’s ZIP is ready, ${rate}× CPU, median of 5`, quantile(times, 0.5), 'ms', 5000);
    report('  the slowest', Math.max(...times), 'ms', 5000);
    report('  steps of progress drawn, at least', Math.min(...steps), '');
    expect(Math.min(...steps)).toBeGreaterThan(1);
  });
}

test('a published site’s first load', async ({ page, browser, baseURL }, info) => {
  await join(page, EVENT);
  await openTab(page, 'Logo');
  await field(page, 'Choose a logo').setInputFiles(await logoFile(page, 'vector'));
  await expect(button(page, 'Remove: Choose a logo')).toBeVisible();
  const files = await downloadSite(page);
  const host = await startPlainHost(info.outputPath('host'));
  host.upload('', files);
  const visit = async (baseURL, folder) => {
    const context = await browser.newContext({ baseURL, serviceWorkers: 'block' });
    const { total } = await measureFirstLoad(await context.newPage(), folder);
    await context.close();
    return total;
  };
  const ours = await visit(baseURL);
  const theirs = await visit(host.url, info.outputPath('host'));
  host.stop();
  const sizeOf = (start) =>
    gzipSync(files[Object.keys(files).find((path) => path.startsWith(start))]).length;
  const more = theirs + sizeOf('brand/icon-tab') + sizeOf('subjects/flat') - ours;
  report('A published site’s first load beyond ours, gzip', more / 1000, 'kB', 10);
  report('  of which its subject', sizeOf('subjects/flat') / 1000, 'kB');
  report('  of which its tab icon', sizeOf('brand/icon-tab') / 1000, 'kB');
  report('  and its logo', sizeOf('brand/own-logo') / 1000, 'kB');
  expect(more).toBeLessThanOrEqual(10_000);
});
