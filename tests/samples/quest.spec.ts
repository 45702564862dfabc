import { readFileSync } from 'node:fs';
import { openTab, upload } from '../support/admin';
import { button, expect, test } from '../support/app';
import { savings, startQuest } from '../support/quest';
import { keepDatabase } from './keep';

test('both banks of Savings Quest', async ({ page }) => {
  await page.goto('quest/');
  await startQuest(page);
  await page.getByRole('button', { name: 'Lucky Charm' }).click();
  await button(page, '1 month').click();
  for (let news = 0; news < 2; news++) await button(page, 'Onward').click();
  await openTab(page, 'Portfolio');
  await button(page, 'Switch to my savings').click();
  await button(page, 'Next').click();
  await upload(page, 'Restore a backup', readFileSync('tests/stored/savings-v1.json', 'utf8'));
  await button(page, 'Restore').click();
  await expect(savings(page)).toContainText('€1,231.89');
  await keepDatabase(page, 'thrifty-quest', 1);
});
