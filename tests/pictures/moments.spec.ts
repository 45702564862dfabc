// States that a good game never reaches, to be looked at. They land in test-results/screens.
import { backupOfRuns, importBackup, join, startBooth } from '../support/admin';
import { button, expect, fromMenu, test } from '../support/app';
import { eventWith } from '../support/events';
import { botRecord } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

async function shoot(page, name) {
  await page.waitForTimeout(600);
  await page.screenshot({ path: `test-results/screens/moment-${name}.png` });
}

const MOMENTS = [
  ['hint', (status) => status.effects.some(({ kind }) => kind === 'hint'), 20],
  ['speed-up', (status) => status.effects.some(({ kind }) => kind === 'speedUp'), 20],
  ['low-budget', (status) => status.remaining <= 500 && status.phase === 'play', 40],
  ['bust', (status) => status.results.at(-1)?.outcome === 'bust' && status.phase === 'outro', 14]
];

test('power-ups and trouble', async ({ page }) => {
  await tapStageMessages(page);
  for (const [name, isReached, frames] of MOMENTS) {
    for (let seed = 1; ; seed++) {
      await page.goto(`./?seed=${seed}`);
      const stage = await takeOverFrames(page);
      await button(page, 'Play').click();
      await stage.until(isReached);
      await stage.frames(frames);
      if (await page.getByRole('timer').isVisible()) break;
    }
    await shoot(page, name);
  }
});

test('high contrast, with ?debug', async ({ page }) => {
  await tapStageMessages(page);
  await page.goto('./?seed=12&debug');
  await fromMenu(page, 'Settings');
  await page.getByRole('switch', { name: 'High contrast' }).check();
  await page.getByRole('radio', { name: 'Red-green' }).check();
  await button(page, 'Close').click();
  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  await stage.frames(700);
  await shoot(page, 'contrast');
});

test('attract mode, and a celebration at 4K', async ({ page, context }) => {
  const event = eventWith();
  await page.setViewportSize({ width: 1180, height: 820 });
  await page.addInitScript(() => (Element.prototype.requestFullscreen = async () => {}));
  await page.clock.install();
  await tapStageMessages(page);
  await join(page, event);
  await startBooth(page);
  const stage = await takeOverFrames(page);

  const [display, admin] = [await context.newPage(), await context.newPage()];
  await display.setViewportSize({ width: 3840, height: 2160 });
  await display.goto('display/');
  await expect(display.getByText('First place is open')).toBeVisible();
  await admin.goto('admin/');
  await admin.getByLabel('PIN').fill('2468');
  await button(admin, 'Unlock').click();
  const records = ['expert', 'regular', 'novice'].map((bot) =>
    botRecord(bot, 1, { name: `${bot} bot`, eventId: event.id })
  );
  await importBackup(admin, backupOfRuns(event, records));
  await display.waitForTimeout(2500);
  await shoot(display, 'celebration');
  await display.close();
  await admin.close();

  await page.clock.fastForward(31_000);
  await stage.frames(700);
  await shoot(page, 'demo');
  await stage.until((status) => status.phase === 'done');
  await shoot(page, 'top-scores');
  await page.clock.fastForward(9000);
  await shoot(page, 'practice-code');
});
