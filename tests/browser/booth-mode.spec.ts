import { field, join, openAdmin, PIN, playAtOnce, startBooth, toggle } from '../support/admin';
import {
  button,
  expect,
  expectScreen,
  fromMenu,
  readTable,
  saveName,
  scoreRows,
  test
} from '../support/app';
import { eventWith, prizeWith } from '../support/events';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

async function openBooth(page, settings = {}) {
  await page.clock.install();
  await tapStageMessages(page);
  await join(page, eventWith(settings));
  const recovery = await startBooth(page);
  await expect(page.getByText('No score yet')).toBeVisible();
  return recovery;
}

const countdown = (page) => page.getByRole('alert').filter({ hasText: 'Still there?' });

async function walkAway(page) {
  await page.clock.fastForward(46_000);
  await expect(countdown(page)).toBeVisible();
  await page.clock.fastForward(11_000);
  await expectScreen(page, 'title');
}

test('a long press asks for the PIN, wrong tries cost time, and the recovery code lets staff in @long', async ({
  page
}) => {
  const recovery = await openBooth(page);
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(0);
  await button(page, 'Settings').click();
  await button(page, 'Close').click();
  expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);

  const logo = await page.getByRole('heading', { name: 'Thrifty' }).boundingBox();
  await page.mouse.move(logo.x + 50, logo.y + 20);
  await page.mouse.down();
  await expect(field(page, 'PIN')).toBeVisible();
  await page.mouse.up();
  for (const wrong of ['1111', '2222', '3333']) {
    await field(page, 'PIN').fill(wrong);
    await button(page, 'Unlock').click();
  }
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Too many wrong tries');
  await field(page, 'PIN').fill(PIN);
  await expect(button(page, 'Unlock')).toBeDisabled();

  await page.clock.fastForward(16_000);
  await button(page, 'Forgot the PIN').click();
  await field(page, 'Recovery code').fill(recovery);
  await button(page, 'Unlock').click();
  await page.getByRole('link', { name: 'Lock and go back' }).click();
  await openAdmin(page);
  await expect(page.getByRole('heading', { name: 'Staff only' })).toBeVisible();
  await walkAway(page);
});

test('an abandoned game, pause or name entry ends at the title, and a finished run is kept @long', async ({
  page
}) => {
  await openBooth(page);
  await takeOverFrames(page);
  await button(page, 'Play').click();
  await expect(page.getByRole('timer')).toBeVisible();
  await walkAway(page);

  await button(page, 'Play').click();
  await button(page, 'Pause').click();
  await expect(button(page, 'Resume')).toBeVisible();
  await page.clock.fastForward(31_000);
  await expect(countdown(page)).toBeVisible();
  await page.keyboard.press('Shift');
  await expect(countdown(page)).toBeHidden();
  await walkAway(page);
  expect(await readTable(page, 'runs')).toEqual([]);

  await playAtOnce(page);
  await field(page, 'Name').fill('Maya');
  await walkAway(page);
  await expect
    .poll(() => readTable(page, 'runs'))
    .toMatchObject([{ name: 'Maya', venue: 'booth' }]);

  await fromMenu(page, 'Settings');
  await toggle(page, 'High contrast').check();
  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(button(page, 'Home')).toBeVisible();
  await walkAway(page);
  await expect(page.locator('html')).toHaveAttribute('data-contrast', 'false');
});

test('a turn has no extras, says when it cannot win, and takes its settings with it @long', async ({
  page
}) => {
  await openBooth(page, { prize: prizeWith(), blockedWords: ['acme'] });
  await expect(page.getByText('Play for The Cup!')).toBeVisible();
  await fromMenu(page, 'Settings');
  for (const name of ['Assist', 'High contrast']) await toggle(page, name).check();
  await button(page, 'Close').click();
  await expect(page.getByText('Assist is on, so this run cannot win The Cup')).toBeVisible();

  await playAtOnce(page);
  await expect(page.getByText('It cannot win the prize: it used Assist')).toBeVisible();
  await expect(button(page, 'Go again')).toBeHidden();
  await field(page, 'Name').fill('Team ACME');
  await button(page, 'Save').click();
  await expect(page.getByText('not for a public board')).toBeVisible();
  await saveName(page, 'Sam');
  await expect(scoreRows(page)).toHaveText([/Sam/]);
  await expect(scoreRows(page).getByRole('button')).toHaveCount(0);
  await toggle(page, 'Assist board').uncheck();
  await expect(page.getByText('No scores yet')).toBeVisible();
  await button(page, 'Done').click();
  await expect(page.getByText('Play for The Cup!')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-contrast', 'false');

  await takeOverFrames(page);
  await button(page, 'Play').click();
  for (const warning of ['more than 2 pauses', 'Pause once more', 'After 3 pauses']) {
    await button(page, 'Pause').click();
    await expect(page.getByText(warning)).toBeVisible();
    await button(page, 'Resume').click();
  }
});

test('attract mode turns through a demo, the top scores and the QR code @long', async ({
  page
}) => {
  await openBooth(page);
  const stage = await takeOverFrames(page);
  await page.clock.fastForward(31_000);
  await expectScreen(page, 'attract');
  await stage.until((status) => status.phase === 'done');
  await expect(page.getByRole('heading', { name: 'First place is open!' })).toBeVisible();
  await page.clock.fastForward(9000);
  await expect(page.getByRole('heading', { name: 'Take Thrifty with you' })).toBeVisible();
  await page.clock.fastForward(9000);
  await expect(page.getByRole('timer')).toBeVisible();
  await page.keyboard.press('x');
  await expectScreen(page, 'title');
});

test('Back does not lead out of booth mode @long', async ({ page }) => {
  await openBooth(page);
  for (let press = 0; press < 3; press++) {
    await expect
      .poll(() => page.evaluate(() => JSON.stringify(history.state)))
      .toContain('isInGame');
    await page.goBack();
  }
  await expectScreen(page, 'title');
});
