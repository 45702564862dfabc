import { ADMIN_PARTS, field, join, openTab } from '../support/admin';
import { button, expect, expectScreen, fromMenu, saveName, scoreRows, test } from '../support/app';
import { eventWith, prizeWith } from '../support/events';
import { addParts, fixSeed, liveYear } from '../support/life';
import { startQuest } from '../support/quest';
import { leaveMatch, matchOf, played, RICH } from '../support/riskbag';
import { expectAllInReach, setSafeArea, setTextSize } from '../support/screens';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

const PHONES = {
  'with text at 200% and a status bar': {
    viewport: { width: 360, height: 740 },
    textSize: 32,
    insets: { top: 47, bottom: 34 }
  },
  'on its side, with a notch': {
    viewport: { width: 844, height: 390 },
    textSize: 16,
    insets: { left: 47, right: 47, bottom: 21 }
  }
};

test.use({ hasTouch: true, reducedMotion: 'reduce' });

for (const [phone, { viewport, textSize, insets }] of Object.entries(PHONES)) {
  test.describe(`on a phone ${phone}`, () => {
    test.use({ viewport });
    test.beforeEach(async ({ page }) => {
      await setTextSize(page, textSize);
      await setSafeArea(page, insets);
    });
    const check = (page, screen) => expectAllInReach(page, screen, insets);

    test('all of Thrifty is in reach @long', async ({ page }) => {
      await tapStageMessages(page, 'expert');
      await page.goto('./?seed=1');
      await expect(page.getByText('No score yet today')).toBeVisible();
      await check(page, 'title');
      for (const dialog of ['Guide', 'Settings', 'Menu', 'More games', 'Daily']) {
        if (['Guide', 'Settings'].includes(dialog)) await fromMenu(page, dialog);
        else await button(page, dialog).click();
        await expect(button(page, 'Close')).toBeVisible();
        await check(page, dialog);
        await page.keyboard.press('Escape');
      }
      const stage = await takeOverFrames(page);
      await button(page, 'Play').click();
      await stage.until((status) => status.slots[0]);
      await check(page, 'play');
      await stage.until((status) => status.phase === 'card');
      await check(page, 'round card');
      await button(page, 'Pause').click();
      await expect(page.getByRole('radio', { name: 'Hold a side' })).toBeVisible();
      await check(page, 'pause');
      await page.keyboard.press('Escape');
      await stage.until((status) => status.phase === 'done');
      await expectScreen(page, 'over');
      await expect(button(page, 'Save')).toBeEnabled();
      await check(page, 'game over');
      await button(page, 'Coach').click();
      await button(page, 'The whole game against par').click();
      await expect(button(page, 'Retry round 5')).toBeVisible();
      await check(page, 'coach');
      await page.keyboard.press('Escape');
      await button(page, 'Share').click();
      await check(page, 'share');
      await page.keyboard.press('Escape');
      await saveName(page, 'Maximiliane');
      await expect(scoreRows(page)).toHaveCount(1);
      await check(page, 'board');
      await scoreRows(page).getByRole('button').click();
      await expect(button(page, 'Beat this')).toBeVisible();
      await check(page, 'watch');
      await page.goto('progress/?seed=1');
      await expect(page.getByText('Your best in Classic')).toBeVisible();
      await check(page, 'progress');
    });

    test('all of Risk Bag and Savings Quest is in reach @long', async ({ page }) => {
      await page.goto('riskbag/');
      await expect(button(page, 'Quick match')).toBeVisible();
      await check(page, 'lobby');
      await button(page, 'Choose the players').click();
      await expect(button(page, 'Start')).toBeVisible();
      await check(page, 'line-up');
      await page.goto('board/');
      await leaveMatch(page, matchOf([{ vault: RICH }, {}, {}], { waiting: [0] }));
      await page.goto('riskbag/');
      await expect(page.locator('[aria-busy=false]')).toBeVisible();
      await check(page, 'turn');
      await page.goto('board/');
      await leaveMatch(page, played(matchOf([{ vault: RICH }, {}], { waiting: [0] }), [0, 'pass']));
      await page.goto('riskbag/');
      await expect(button(page, 'Done')).toBeVisible();
      await check(page, 'market');

      await page.goto('quest/');
      await expect(button(page, 'Next')).toBeVisible();
      await check(page, 'onboarding');
      await startQuest(page, '1234');
      for (const tab of await page.getByRole('navigation').getByRole('button').allInnerTexts()) {
        await openTab(page, tab);
        await check(page, `quest ${tab}`);
      }
    });

    test('all of the demo’s life is in reach @long', async ({ page }) => {
      await fixSeed(page, 3);
      await page.goto('quest/');
      await startQuest(page);
      await addParts(page, 'ETF', 5);
      await liveYear(page, 18, (moment) => check(page, moment));
      await check(page, 'split');
      for (let age = 19; age < 30; age++) await liveYear(page, age);
      await check(page, 'ending');
    });

    test('all of the admin is in reach @long', async ({ page }) => {
      await join(page, eventWith({ prize: prizeWith() }));
      await expect(field(page, 'PIN')).toBeVisible();
      for (const tab of ADMIN_PARTS) {
        await openTab(page, tab);
        await check(page, `admin ${tab}`);
      }
    });
  });
}
