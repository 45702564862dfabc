import { setTimeout as sleep } from 'node:timers/promises';
import { QUALITY_LEVELS } from '$lib/thrifty/stage/quality-levels';
import { button, expect, expectScreen, test } from '../support/app';
import { onBothBuilds } from './both-builds';
import { browserClock, threadClock } from './cpu';
import { quantile, report } from './figures';
import { percentDropped, timeFrames } from './frame-log';

/** Step-down has this long to settle. With the measuring, it fits into round 1 of this deal. */
const [SEED, SETTLE_MS, MEASURE_MS] = [1, 8000, 8000];

test.use({ viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2 });

for (const isOnPage of [false, true]) {
  for (const stepsDown of [false, true]) {
    const name = `${isOnPage ? 'On the page at 4× throttling' : 'In the worker'}, step-down ${stepsDown ? 'on' : 'off'}`;
    (isOnPage && stepsDown ? onBothBuilds : test)(name, async ({ page, browser }) => {
      if (isOnPage)
        await page.addInitScript(
          () => delete HTMLCanvasElement.prototype.transferControlToOffscreen
        );
      await page.goto(`./?seed=${SEED}&debug=stress${stepsDown ? '' : '&quality=0'}`);
      await expect(page.getByText('Ready offline')).toBeVisible();
      const stage = isOnPage ? page : page.workers()[0];
      const [threadMs, browserMs] = [await threadClock(page), await browserClock(browser)];
      await button(page, 'Play').click();
      await page.keyboard.down('ArrowLeft');
      if (isOnPage)
        await (
          await page.context().newCDPSession(page)
        ).send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await sleep(SETTLE_MS);

      await stage.evaluate(timeFrames);
      const before = [await threadMs(), await browserMs()];
      await sleep(MEASURE_MS);
      const [thread, whole] = [(await threadMs()) - before[0], (await browserMs()) - before[1]];
      const frames = await stage.evaluate(() => self.frameLog);
      await expectScreen(page, 'play');
      // A round's end and its card would be other work than the other build's.
      expect(await page.getByText('Round 1/5').count()).toBe(1);
      expect(await page.getByText('Round score').count()).toBe(0);

      const scripts = frames.map(([, ms]) => ms);
      const share = await page
        .locator('canvas')
        .evaluate((canvas) => canvas.height / canvas.clientHeight / 2);
      console.log(
        `${name}: level ${QUALITY_LEVELS.findIndex(({ resolution }) => resolution < share + 0.02)}`
      );
      report('  frames dropped', percentDropped(frames), '%', 1);
      report('  page-thread CPU a frame', thread / frames.length, 'ms', isOnPage ? undefined : 0.5);
      report(
        '  stage script a frame, mean',
        scripts.reduce((a, b) => a + b) / frames.length,
        'ms',
        isOnPage ? undefined : 2
      );
      report('  stage script a frame, p95', quantile(scripts, 0.95), 'ms');
      report('  whole browser, of one core', (100 * whole) / MEASURE_MS, '%');
    });
  }
}
