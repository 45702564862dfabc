import { readFileSync } from 'node:fs';
import { openTab, upload } from '../support/admin';
import { button, expect, test } from '../support/app';
import { addParts, liveYear } from '../support/life';
import { boost, savings, startQuest } from '../support/quest';
import { keepDatabase } from './keep';

test('both banks of Savings Quest', async ({ page }) => {
  await page.goto('quest/');
  await startQuest(page);
  await boost(page, '€5').click();
  await addParts(page, 'Emergency fund', 3);
  await liveYear(page, 18);
  await openTab(page, 'Portfolio');
  await button(page, 'Switch to my savings').click();
  await button(page, 'Next').click();
  await upload(page, 'Restore a backup', readFileSync('tests/stored/savings-v1.json', 'utf8'));
  await button(page, 'Restore').click();
  await expect(savings(page)).toContainText('€1,231.89');
  await keepDatabase(page, 'thrifty-quest', 1);
});
