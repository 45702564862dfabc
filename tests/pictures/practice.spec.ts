// Pictures of the daily deal, progress, ghosts and unlocks. They land in test-results/screens.
import { ACHIEVEMENTS } from '$lib/thrifty/progress/achievements';
import { dayAfter } from '$lib/thrifty/progress/daily';
import { NO_PROGRESS } from '$lib/thrifty/progress/progress';
import { withGame } from '$lib/thrifty/progress/record';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { button, expectScreen, test } from '../support/app';
import { botRecord } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

const SIZES = [
  [360, 640, { jersey: 'galaxy', catchEffect: 'hearts', victory: 'fireworks' }],
  [820, 1180, { jersey: 'lightning', catchEffect: 'paws', victory: 'balloons' }],
  [1180, 820, { jersey: 'champion', catchEffect: 'gems', victory: 'goldRush' }]
];

function progressWearing(wearing) {
  const records = Array.from({ length: 16 }, (_, at) =>
    botRecord(at < 8 ? 'novice' : 'regular', at, { id: `game${at}`, endedAt: at })
  );
  const played = records.reduce(
    (sum, one) => withGame(sum, one, verifyReplay(one.replay)),
    NO_PROGRESS
  );
  const today = new Date().toISOString().slice(0, 10);
  const dailies = [-1, -2, -4].map((back) => [
    dayAfter(today, back),
    { startedAt: 0, score: 1, replay: '' }
  ]);
  const earned = Object.keys(ACHIEVEMENTS).filter(
    (id) => !['threeDays', 'hundredGames'].includes(id)
  );
  return {
    ...played,
    wearing,
    dailies: Object.fromEntries(dailies),
    earned: Object.fromEntries(earned.map((id) => [id, 1]))
  };
}

for (const [width, height, wearing] of SIZES) {
  test.describe(`${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, timezoneId: 'UTC' });

    test('practice', async ({ page }) => {
      const path = (name) => `test-results/screens/${width}x${height}-${name}.png`;
      const shoot = async (name, settleMs = 600) => {
        await page.waitForTimeout(settleMs);
        await page.screenshot({ path: path(name) });
      };
      await tapStageMessages(page, 'regular');
      await page.goto('progress/');
      await shoot('progress-empty');
      await page.evaluate(
        (progress) => localStorage.setItem('thrifty.progress.1', JSON.stringify(progress)),
        progressWearing(wearing)
      );
      await page.goto('./');
      await button(page, 'Daily').tap();
      await shoot('daily');
      let stage = await takeOverFrames(page);
      await button(page, 'Play today’s deal').tap();
      await stage.until((status) => status.slots[1]);
      await stage.frames(14);
      await shoot('catch-effect');
      await stage.until((status) => status.phase === 'outro');
      await stage.frames(42);
      await shoot('victory');
      await stage.until((status) => status.phase === 'done');
      await expectScreen(page, 'over');
      await shoot('daily-over', 2000);
      const download = page.waitForEvent('download');
      await button(page, 'Share').click();
      await button(page, 'Save picture').click();
      await (await download).saveAs(path('daily-picture'));

      stage = await takeOverFrames(page);
      await button(page, 'Close').tap();
      await button(page, 'Coach').tap();
      await button(page, 'The whole game against par').tap();
      await button(page, 'Retry round 2').tap();
      await stage.until((status) => status.slots[2]);
      await stage.frames(30);
      await shoot('ghost');
      await stage.until((status) => status.phase === 'card');
      await shoot('ghost-card', 2000);
      await stage.until((status) => status.phase === 'done');
      await shoot('retry-over', 1500);
      await button(page, 'Home').tap();
      await button(page, 'Daily').tap();
      await shoot('daily-done', 1500);
      await page.goto('progress/');
      await shoot('progress');
      await page
        .getByRole('heading', { name: 'Locker' })
        .evaluate((heading) => heading.scrollIntoView());
      await shoot('locker');
    });
  });
}
