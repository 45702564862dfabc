import { afterBeats } from '$lib/quest/rules/absence';
import { NEW_ADVENTURE } from '$lib/quest/rules/fight';
import { DAY_BEATS } from '$lib/quest/rules/tuning';
import { writeBackup } from '$lib/quest/store/write-backup';
import { upload } from '../support/admin';
import { button, expect, test } from '../support/app';
import { startDevice } from '../support/device';
import { weighDownloads } from '../support/first-load';
import { simulateLives } from '../support/lives';
import { savings, startQuest } from '../support/quest';
import { traitsAt, simulateSaver } from '../support/savers';
import { quantile, report } from './figures';

const DAY_MS = 86_400_000;

test('simulated savers', () => {
  for (const euros of [25, 100, 500]) console.log(`€${euros} a month:`, simulateSaver(euros * 100));
});

test('simulated lives', () => {
  console.log(simulateLives(1000, 2));
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('its download', async ({ page }) => {
    const weigh = weighDownloads(page, 'quest');
    await page.goto('quest/');
    await startQuest(page);
    await page.waitForTimeout(2500);
    report('Savings Quest beyond Thrifty’s first load, gzip', weigh() / 1000, 'kB', 90);
  });
});

test('a year away', () => {
  const times = [0, 50, 500, 5000, 20_000, 60_000, 100_000].map((euros) => {
    const began = performance.now();
    afterBeats(NEW_ADVENTURE, traitsAt(euros * 100), 365 * DAY_BEATS);
    return performance.now() - began;
  });
  report('Working out a year away, slowest of 7 heroes', Math.max(...times), 'ms', 100);
});

/** From asking for the database to the frame after the savings are on the page. */
function timeOpening() {
  const { open } = IDBFactory.prototype;
  let began;
  IDBFactory.prototype.open = function (name, version) {
    if (name === 'thrifty-quest') began ??= performance.now();
    return open.call(this, name, version);
  };
  self.opened = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector('[aria-label="Savings"]'))
        requestAnimationFrame(() =>
          setTimeout(() => resolve([performance.now() - began, performance.now()]))
        );
    }).observe(document, { subtree: true, childList: true });
  });
}

test('ten years of daily entries', async ({ site, faults }, info) => {
  const ledger = Array.from({ length: 3653 }, (_, day) => ({
    kind: 'deposit',
    date: new Date(Date.now() - (3653 - day) * DAY_MS).toISOString().slice(0, 10),
    saved: 3_00 + (day % 500)
  }));
  const journey = { adventure: NEW_ADVENTURE, playedTo: Date.now() };
  const profile = {
    id: 'a',
    look: 0,
    plan: { monthly: 100_00, yearlyPercent: 4 },
    products: [],
    lessons: [],
    journey
  };
  const { context, page } = await startDevice(info.outputPath('profile'), faults);
  await page.goto(site.url);
  await expect(page.getByText('Ready offline')).toBeVisible();
  await page.goto(`${site.url}quest/`);
  await button(page, 'Next').click();
  await page.getByRole('radio', { name: 'My savings' }).check();
  await upload(page, 'Restore a backup', writeBackup({ profile, ledger }));
  await button(page, 'Restore').click();
  await expect(savings(page)).toContainText('€19,');
  await page.addInitScript(timeOpening);
  const times = [];
  for (let visit = 0; visit < 9; visit++) {
    await page.reload();
    times.push(await page.evaluate(() => self.opened));
  }
  await context.close();
  const median = (part) =>
    quantile(
      times.map((time) => time[part]),
      0.5
    );
  report('Opening ten years of daily entries, median of 9', median(0), 'ms', 200);
  report('  with the page’s own start', median(1), 'ms');
});
