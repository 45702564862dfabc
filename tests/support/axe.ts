import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export async function expectAccessible(page) {
  // Most pages are empty until their script has run, which can be after they have loaded.
  await expect(page.locator('main').first()).toBeAttached();
  // Text that is still fading in would fail on contrast, and so would a button that is hovered.
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.documentElement.dataset.still = 'true'));
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}
