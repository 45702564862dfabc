import { expect, expectScreen, test } from '../support/app';
import { startSplitScreen } from '../support/showdown';
import { touchScreen } from '../support/touch';
import { quantile, report } from './figures';
import { percentDropped, timeFrames } from './frame-log';

test.use({ viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2, hasTouch: true });

test('a whole match on a split screen, with two fingers that never rest', async ({ page }) => {
  test.setTimeout(180_000);
  await page.goto('./?seed=1');
  await expect(page.getByText('Ready offline')).toBeAttached();
  const [stage] = page.workers();
  const touch = await touchScreen(page);
  await startSplitScreen(page);
  await expectScreen(page, 'play');
  await stage.evaluate(timeFrames);

  const fingers = () => [295, 885].map((x, at) => x + 200 * Math.sin(Date.now() / 600 + at));
  const began = Date.now();
  await touch.send('touchStart', ...fingers());
  while (!(await page.locator('[data-screen=over]').count()))
    for (const end = Date.now() + 1000; Date.now() < end;)
      await touch.send('touchMove', ...fingers());

  const frames = await stage.evaluate(() => self.frameLog);
  const scripts = frames.map(([, ms]) => ms);
  report('Split screen at 1180×820 and 2×: frames dropped', percentDropped(frames), '%', 1);
  report('  worker script a frame, mean', scripts.reduce((a, b) => a + b) / frames.length, 'ms', 2);
  report('  worker script a frame, p95', quantile(scripts, 0.95), 'ms');
  report('  length of the match', (Date.now() - began) / 1000, 's', 120);
});
