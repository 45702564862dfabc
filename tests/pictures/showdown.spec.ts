// Showdown's screens, to look at in test-results/showdown.
import { button, test } from '../support/app';
import { startSplitScreen } from '../support/showdown';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

for (const [width, height, seed] of [
  [360, 640, 5],
  [1180, 820, 4],
  [740, 360, 3]
]) {
  test.describe(`${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, serviceWorkers: 'block' });

    async function open(page, bot?) {
      await tapStageMessages(page, bot);
      await page.goto(`./?seed=${seed}`);
      const stage = await takeOverFrames(page);
      return async (name, isReached, frames = 20) => {
        await stage.until(isReached);
        await stage.frames(frames);
        await page.waitForTimeout(800);
        await page.screenshot({ path: `test-results/showdown/${width}-${name}.png` });
      };
    }

    test('against the house', async ({ page }) => {
      const shoot = await open(page, 'expert');
      await button(page, 'Showdown').click();
      await shoot('1-rival', (status) => status.phase === 'brief');
      await shoot('2-play', (status) => status.round === 2 && status.slots[1], 12);
      await shoot(
        '3-thrifty',
        (status) => status.phase === 'outro' && status.results.at(-1).isThrifty,
        30
      );
      await shoot('4-card', (status) => status.phase === 'card');
      await shoot('5-brief', (status) => status.phase === 'brief');
      await shoot('6-over', (status) => status.phase === 'done');
    });

    test('against a friend', async ({ page }) => {
      const shoot = await open(page);
      await startSplitScreen(page);
      await shoot('7-split-brief', (status) => status.phase === 'brief');
      await page.keyboard.down('ArrowRight');
      await shoot('7-split', (status) => status.slots[1], 12);
      await shoot('8-split-over', (status) => status.phase === 'done');
    });
  });
}
