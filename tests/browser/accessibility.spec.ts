import { readFileSync } from 'node:fs';
import {
  ADMIN_PARTS,
  enterPin,
  field,
  importBackup,
  openAdmin,
  openTab,
  playAtOnce,
  setPin,
  toggle
} from '../support/admin';
import { button, expect, expectScreen, fromMenu, scoreRows, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import stored from '../stored/replays-v1.json' with { type: 'json' };
import { takeOverFrames, tapStageMessages } from '../support/stepper';

test.use({ viewport: { width: 1180, height: 820 } });

async function restoreStoredEvent(page) {
  await importBackup(page, readFileSync('tests/stored/backup-v1.json'));
  // The backup holds contact details, so its import waits for a PIN.
  await setPin(page);
  await expect(page.getByText('Received 3 new runs')).toBeVisible();
}

test('axe finds nothing in any part of the admin @long', async ({ page }) => {
  await page.goto('admin/');
  await expect(button(page, 'Create event')).toBeVisible();
  await expectAccessible(page);
  await restoreStoredEvent(page);
  for (const tab of ADMIN_PARTS) {
    await openTab(page, tab);
    await expectAccessible(page);
  }
});

test('axe finds nothing on any other route or dialog @long', async ({ page }) => {
  await tapStageMessages(page);
  await page.goto('admin/');
  await restoreStoredEvent(page);
  for (const address of [
    'legal/',
    'display/',
    'board/',
    'watch/#cut',
    `watch/#${stored[0].replay}`,
    'admin/'
  ]) {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expectAccessible(page);
  }
  await enterPin(page);
  await openTab(page, 'Before the day');
  await button(page, 'Start booth mode').click();
  await expectScreen(page, 'title');
  for (const dialog of ['Guide', 'Settings']) {
    await fromMenu(page, dialog);
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
  await playAtOnce(page);
  await expect(button(page, 'Save')).toBeEnabled();
  await expectAccessible(page);
  await page.goto('admin/');
  await expect(field(page, 'PIN')).toBeVisible();
  await expectAccessible(page);
});

test('with a keyboard alone: set up an event, remap a key, play, and find the score @long', async ({
  page
}) => {
  const { keyboard } = page;
  async function reach(control) {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 60; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press('Tab');
    }
    throw new Error(`Tab never reaches ${control}.`);
  }
  const use = (control) => reach(control).then(() => keyboard.press('Enter'));

  await tapStageMessages(page);
  await page.goto('./');
  await openAdmin(page);
  await reach(field(page, 'New event’s name'));
  await keyboard.type('Fair\n');
  await expect(button(page, 'Next')).toBeVisible();
  await use(button(page, 'Finish later'));
  await reach(field(page, 'PIN'));
  await keyboard.type('2468\n');
  await use(button(page, 'Start booth mode'));

  await use(button(page, 'Menu'));
  await use(button(page, 'Settings'));
  await use(button(page, 'Left: A'));
  await keyboard.press('j');
  await expect(button(page, 'Left: J')).toBeVisible();
  await use(button(page, 'Close'));
  const stage = await takeOverFrames(page);
  await use(button(page, 'Play'));
  await stage.frames(1);
  await keyboard.press('a');
  expect(await stage.frames(3)).toBe(240);
  await keyboard.press('j');
  expect(await stage.frames(3)).toBeLessThan(240);
  await stage.until((status) => status.phase === 'done');
  await expect(field(page, 'Name')).toBeFocused();
  await keyboard.type('Sam\n');
  await expect(scoreRows(page)).toHaveText([/Sam/]);
  await use(button(page, 'Done'));
  await expectScreen(page, 'title');
});

test('drops are heard from their side and announced, and palettes change the gear @long', async ({
  page
}) => {
  await page.addInitScript(() => {
    self.pans = [];
    self.StereoPannerNode = new Proxy(StereoPannerNode, {
      construct: (Node, [context, options]) => (
        self.pans.push(options.pan),
        new Node(context, options)
      )
    });
  });
  await tapStageMessages(page);
  await page.goto('./?seed=1');
  await fromMenu(page, 'Settings');
  for (const name of ['Audio cues for drops', 'Reduce motion']) await toggle(page, name).check();
  await page.getByRole('radio', { name: 'Red-green' }).check();
  await button(page, 'Close').click();
  await expect(page.locator('path[fill="#f07f1e"]').first()).toBeVisible();
  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  await expect(page.getByRole('log')).toHaveText('Round 1. Budget 4,500, 30 seconds.');

  await stage.until((status) => status.nextDrop?.side === 2);
  await expect(page.getByRole('log')).toContainText('far right');
  // The music goes on meanwhile, and keeps near the middle.
  expect(await page.evaluate(() => self.pans.findLast((pan) => Math.abs(pan) > 0.3))).toBe(1);
  await stage.until((status) => status.slots[0]);
  await expect(page.getByRole('log')).toContainText(/Bought \w+ [\d,]+\. [\d,]+ left/);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
