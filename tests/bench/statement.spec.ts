import { writeFileSync } from 'node:fs';
import { field, openTab } from '../support/admin';
import { button, expect, test } from '../support/app';
import { dialog, startQuest } from '../support/quest';
import { report } from './figures';

const ROWS = 50_000;

/** Ten years of payments, with a balance and a memo in each row. */
function longStatement() {
  let balance = 0;
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const cents = ((row * 7919) % 5000) - 2490 || 1;
    const date = new Date(Date.now() - (ROWS - row) * 6_300_000).toISOString().slice(0, 10);
    balance += cents;
    return [date, `Payment ${row} ${'to a shop '.repeat(10)}`, cents / 100, balance / 100].join();
  });
  return `Date,Text,Amount,Balance\n${rows.join('\n')}`;
}

/** Notes the longest time for which the page could not run a timer. */
function watchPauses() {
  let last = performance.now();
  self.longestPause = 0;
  setInterval(() => {
    self.longestPause = Math.max(self.longestPause, performance.now() - last);
    last = performance.now();
  }, 4);
}

test('a statement of 50,000 rows', async ({ page }, info) => {
  const path = info.outputPath('statement.csv');
  writeFileSync(path, longStatement());
  await page.goto('quest/');
  await startQuest(page, '');
  await openTab(page, 'Portfolio');
  await page.evaluate(watchPauses);
  const takePause = () => page.evaluate(() => [self.longestPause, (self.longestPause = 0)][0]);

  const began = performance.now();
  await field(page, 'Import statement').setInputFiles(path);
  await expect(page.getByText('50,000 new payments')).toBeVisible({ timeout: 60_000 });
  report('Reading a statement of 50,000 rows', performance.now() - began, 'ms');
  report('  the page’s longest pause', await takePause(), 'ms', 200);
  await button(page, 'Import').click();
  await expect(dialog(page, 'Import statement')).toBeHidden({ timeout: 60_000 });
  report('  the page’s longest pause while it is stored', await takePause(), 'ms', 200);
});
