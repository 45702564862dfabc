import { join } from '../support/admin';
import { expect, test } from '../support/app';
import { closePrize, importRuns, runsBy } from '../support/display';
import { eventWith, prizeWith } from '../support/events';

const NAMES = ['Maximiliane', 'Bo', 'Priya S', 'Tomasz', 'Aiko', 'Kwame', 'Zoë', 'Luis', 'Noor'];
const SIZES = [
  { width: 1920, height: 1080 },
  { width: 1080, height: 1920 }
];

async function shoot(page, name) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.waitForTimeout(400);
    const path = `test-results/screens/display-${name}-${size.width}.png`;
    await page.screenshot({ path, animations: 'disabled' });
  }
}

for (const count of [0, 2, 50]) {
  test(`the display with ${count} scores`, async ({ page }) => {
    const until = new Date(Date.now() + 5 * 3_600_000).toISOString().slice(0, 16);
    const event = eventWith({ prize: prizeWith({ name: 'A gaming headset', until }) });
    const names = Array.from({ length: count }, (_, at) => NAMES[at] ?? `Player ${at}`);
    await page.clock.install();
    await join(page, event);
    if (count > 0) await importRuns(page, event, runsBy(event, names));
    await page.goto('display/');
    await expect(page.getByText(names[0] ?? 'First place is open')).toBeVisible();
    await shoot(page, `${count}`);
    if (count < 50) return;

    await expect(async () => {
      await page.clock.fastForward(12_000);
      await expect(page.getByRole('region', { name: 'On screen' })).toBeVisible({ timeout: 2000 });
    }).toPass();
    await shoot(page, 'replay');
    await page.goto('admin/');
    await closePrize(page);
    await page.goto('display/?ceremony');
    for (const step of ['opening', '', '', 'first', '', 'draw', 'closing']) {
      await expect(page.getByRole('region', { name: 'Ceremony' })).toBeVisible();
      if (step) await shoot(page, step);
      await page.keyboard.press('Space');
    }
  });
}
