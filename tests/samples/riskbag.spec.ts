import { button, expect, test } from '../support/app';
import { playRecklessly, storedMatch } from '../support/riskbag';
import { keepDatabase } from './keep';

test('a Risk Bag result, and a match in play', async ({ page }) => {
  await page.goto('riskbag/?speed=50');
  await button(page, 'Quick match').click();
  await playRecklessly(page);
  await button(page, 'Rematch').click();
  await expect.poll(async () => (await storedMatch(page)).round).toBe(1);
  await keepDatabase(page, 'thrifty-riskbag', 1);
});
