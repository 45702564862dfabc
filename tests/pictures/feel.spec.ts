// The first seconds and each moment of a round, frame by frame. They land in test-results/screens.
import { isLastSecondClear } from '$lib/thrifty/catch-news';
import { playGame } from '$lib/thrifty/rules/game';
import { newSetup } from '$lib/thrifty/rules/setup';
import { button, expect, test } from '../support/app';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

async function start(page, seed) {
  await tapStageMessages(page);
  await page.goto(`./?seed=${seed}`);
  await expect(page.getByText('Ready offline')).toBeVisible();
  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  const { width } = page.viewportSize();
  /** Takes a picture after each of these numbers of frames. */
  async function film(name, ...gaps) {
    for (const [at, gap] of gaps.entries()) {
      await stage.frames(gap);
      await page.screenshot({ path: `test-results/screens/feel-${width}-${name}-${at}.png` });
    }
  }
  return { stage, film };
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1180, height: 820 }
]) {
  test.describe(`${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport });

    test('a first round', async ({ page }) => {
      const { stage, film } = await start(page, 7);
      await film('opening', 15, 30, 35, 50);
      for (let slot = 0; slot < 5; slot++) {
        await stage.until(`(status) => status.slots[${slot}] || status.phase !== 'play'`);
        await film(`catch-${slot}`, 25);
      }
    });
  });
}

test.describe('moments', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('a near miss, the last seconds and a bust', async ({ page }) => {
    const { stage, film } = await start(page, 14);
    await film('missed', 238);
    await film('combo', 350);
    await film('dodged', 86);
    await stage.until((status) => status.clock < 4);
    await film('low-time', 10);
    await stage.until((status) => status.bustBy);
    await film('bust', 5, 30);
  });

  test('a last-second clear', async ({ page }) => {
    let seed = 1;
    while (!isLastSecondClear(playGame(newSetup(seed), () => 0).results[0])) seed++;
    const { stage, film } = await start(page, seed);
    await stage.until((status) => status.phase === 'outro');
    await film('in-time', 16, 24);
  });
});
