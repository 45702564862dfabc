// Takes a picture of every screen at every size, to be looked at. They land in test-results/screens.
import {
  button,
  expect,
  expectScreen,
  fromMenu,
  leaveInOutbox,
  saveName,
  scoreRows,
  test
} from '../support/app';
import { botRecord } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

const SIZES = [
  [320, 568],
  [568, 320],
  [360, 640],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1180, 820],
  [1920, 1080]
];
const RIVALS = ['Bot Expert', 'Bot Regular', 'Bot Novice', 'Bot Still'].flatMap((name, at) =>
  [1, 2].map((seed) =>
    botRecord(name.slice(4).toLowerCase(), seed + at, {
      name: seed === 1 ? name : '',
      origin: 'test'
    })
  )
);

for (const [width, height] of SIZES) {
  test.describe(`${width}x${height}`, () => {
    test.use({
      viewport: { width, height },
      deviceScaleFactor: width < 900 ? 1.5 : 1,
      hasTouch: true
    });

    test('every screen', async ({ page }) => {
      const shoot = async (name, settleMs = 700) => {
        await page.waitForTimeout(settleMs);
        await page.screenshot({ path: `test-results/screens/${width}x${height}-${name}.png` });
      };
      await tapStageMessages(page, 'regular');
      await page.goto('board/?seed=12');
      await shoot('board-empty');
      await leaveInOutbox(page, RIVALS);
      await page.goto('./?seed=12');
      await expect(page.getByText('Ready offline')).toBeVisible();
      await shoot('title');
      for (const name of ['Guide', 'Settings']) {
        await fromMenu(page, name);
        await shoot(name.toLowerCase());
        await button(page, 'Close').tap();
      }

      const stage = await takeOverFrames(page);
      await button(page, 'Play').tap();
      await stage.frames(50);
      await shoot('intro');
      await stage.until((status) => status.slots[2]);
      await stage.frames(12);
      await shoot('round-1');
      await button(page, 'Pause').tap();
      await shoot('pause');
      await button(page, 'Resume').tap();
      await stage.until((status) => status.phase === 'outro');
      await stage.frames(45);
      await shoot('cleared');
      await stage.until((status) => status.phase === 'card');
      await shoot('card', 2400);
      await stage.until((status) => status.round > 1 && status.effects.length > 0);
      await stage.frames(25);
      await shoot('power-up');
      await stage.until((status) => status.round === 5 && status.slots[3]);
      await stage.frames(14);
      await shoot('round-5');
      await stage.until((status) => status.phase === 'done');
      await expectScreen(page, 'over');
      await shoot('over', 1300);
      await button(page, 'Coach').tap();
      await shoot('coach', 1500);
      await button(page, 'The whole game against par').tap();
      await button(page, 'Retry round 2').scrollIntoViewIfNeeded();
      await shoot('coach-rounds');
      await button(page, 'Close').tap();
      await button(page, 'Share').tap();
      await shoot('share');
      await button(page, 'Close').tap();
      await saveName(page, 'Player One');
      await shoot('board');
      await scoreRows(page).first().getByRole('button').tap();
      await shoot('watch', 5000);
      await page.goto(page.url().slice(0, -20));
      await shoot('watch-cut');
    });
  });
}
