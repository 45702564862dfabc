import { deriveTournament } from '$lib/thrifty/record/derive-tournament';
import { readEventFile } from '$lib/thrifty/record/files';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { exported, field, join, listed, openTab, startBooth, unlock } from '../support/admin';
import { button, expect, leaveInOutbox, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith } from '../support/events';
import { botRecord } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

test.use({ viewport: { width: 960, height: 540 } });

test('five players get to a champion through a reload, a no-show, a withdrawal and an undo @long', async ({
  page: display,
  context
}) => {
  // Opened last: a tab behind another gets one frame a second, and each click waits for two.
  const page = await context.newPage();
  const event = eventWith();
  await tapStageMessages(page, 'regular');
  await page.goto('board/');
  await leaveInOutbox(
    page,
    ['Low', '', 'High'].map((name, at) =>
      botRecord(['still', 'novice', 'expert'][at], 1, { name, eventId: event.id, origin: 'test' })
    )
  );
  await join(page, event, 'admin/?seed=3');
  await openTab(page, 'Tournament');
  await expect(async () => {
    await button(page, 'Take the top players').click();
    await expect(button(page, 'Back')).toBeVisible();
    const names = await listed(page, 'Players').allInnerTexts();
    await button(page, 'Back').click();
    expect(names).toEqual([expect.stringContaining('High'), expect.stringContaining('Low')]);
  }).toPass({ timeout: 30_000 });
  await field(page, 'Players').fill('1. Ana\n\n2. Bo, 3. Cy\n4. <i>Di</i>\n5. Ed\n6. ana');
  await button(page, 'Check the list').click();
  await expect(listed(page, 'Players')).toHaveText([/Ana/, /Bo/, /Cy/, /<i>Di<\/i>/, /Ed/]);
  await expect(page.getByText('ana is listed more than once')).toBeVisible();
  await button(page, 'Start the tournament').click();

  await display.goto('display/?stream');
  await expect(
    display.getByRole('list', { name: 'Semi-final' }).filter({ hasText: 'Bo' })
  ).toContainText('Cy');

  /** A bot plays the turn: `expert` wins this seed's rounds, and `still` loses them. */
  async function playTurn(name, bot) {
    await page.evaluate((bot) => (self.standIn = bot), bot);
    await button(page, `Play ${name}’s turn`).click();
    await expect(button(page, 'Start')).toBeVisible();
    const stage = await takeOverFrames(page);
    await button(page, 'Start').click();
    await stage.until((status) => status.phase === 'done').catch(() => 'its worker has closed');
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  async function forfeit(name) {
    await button(page, `No-show: ${name}`).click();
    await button(page, 'Forfeit it').click();
  }

  await playTurn('<i>Di</i>', 'still');
  await playTurn('Ed', 'expert');
  await expect(display.getByRole('region', { name: 'Ed’s turn' })).toContainText(
    /Spend\s*[\d,]+\s*Efficiency\s*×\d\.\d\d\s*Of par\s*\d+%/
  );
  await expectAccessible(display);
  await playTurn('Ed', 'expert');
  await page.reload();
  await expectAccessible(page);
  await playTurn('<i>Di</i>', 'still');
  await expect(page.getByText('Ed goes through')).toBeVisible();

  await forfeit('Ed');
  await button(page, 'Undo Ed’s no-show').click();
  await forfeit('Ana');
  await field(page, 'Someone has to leave').selectOption('Cy');
  await button(page, 'Withdraw').click();
  await forfeit('Bo');
  await expect(page.getByRole('heading', { name: 'Champion: Ed' })).toBeVisible();
  await expect(display.getByRole('status')).toHaveText(/Champion\s*Ed/);

  async function stepsInBackup() {
    await openTab(page, 'During the day');
    const { bundle } = readEventFile(await exported(page, 'Export backup'));
    await openTab(page, 'Tournament');
    return deriveTournament(bundle.entries).log;
  }
  const log = await stepsInBackup();
  const setups = log.flatMap(({ replay }) => (replay ? verifyReplay(replay).setup.options : []));
  expect(setups.map(({ skippedRounds, mirror }) => [skippedRounds, mirror])).toEqual([
    [1, false],
    [1, true],
    [2, false],
    [2, true]
  ]);

  await button(page, 'Undo Bo’s no-show').click();
  expect(await stepsInBackup()).toEqual(log.slice(0, -1));

  // At a booth the players get the turn, and nothing else of the admin.
  await startBooth(page);
  await unlock(page);
  await page.evaluate(() => (self.standIn = null));
  await button(page, 'Play Ed’s turn').click();
  await button(page, 'Start').click();
  await expect(display.getByText('Live', { exact: true })).toBeVisible();
  await expect(display.getByRole('table', { name: /Final/ })).toContainText('to play');
  await page.evaluate(() => history.back());
  await button(page, 'Quit this game').click();
  await expect(page.getByText('That turn was not finished')).toBeVisible();
  await button(page, 'Organiser').click();
  await expect(page.getByRole('heading', { name: 'Staff only' })).toBeVisible();
});
