import { button, expect, expectScreen, test } from '../support/app';
import { touchScreen } from '../support/touch';
import { onBothBuilds } from './both-builds';
import { threadClock } from './cpu';
import { quantile, report } from './figures';

const ROUNDS = 3;
const sweep = () => 195 + 110 * Math.sin(Date.now() / 600);

/** Times each frame of the stage's worker, and notes when it first draws the catcher somewhere new. */
function instrument() {
  const { requestAnimationFrame, postMessage } = self;
  const { translate } = OffscreenCanvasRenderingContext2D.prototype;
  const log = (self.log = { frames: [], moves: [] });
  self.postMessage = (report) => {
    log.phase = report.status.phase;
    postMessage(report);
  };
  let [x, lastX] = [240, 240];
  OffscreenCanvasRenderingContext2D.prototype.translate = function (across, down) {
    if (down === 616) x = across;
    translate.call(this, across, down);
  };
  self.requestAnimationFrame = (frame) =>
    requestAnimationFrame((now) => {
      const began = performance.now();
      frame(now);
      log.frames.push(performance.now() - began);
      if (x !== lastX) log.moves.push(performance.timeOrigin + performance.now());
      lastX = x;
    });
}

async function startPlaying(page) {
  await page.goto('./?seed=1&quality=0');
  await expect(page.getByText('Ready offline')).toBeVisible();
  const [worker] = page.workers();
  await worker.evaluate(instrument);
  await button(page, 'Play').click();
  await expectScreen(page, 'play');
  return worker;
}

async function measureFrames(page, label, act) {
  const worker = await startPlaying(page);
  const threadMs = await threadClock(page);
  // The worker is asked about the phase, because asking the page would add to its time.
  const isInRound = () => worker.evaluate(() => self.log.phase !== 'card');
  const frames = [];
  let [spent, elapsed] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    await worker.evaluate(() => (self.log.frames = []));
    const [before, began] = [await threadMs(), performance.now()];
    while (await isInRound()) for (const end = Date.now() + 300; Date.now() < end;) await act();
    spent += (await threadMs()) - before;
    elapsed += performance.now() - began;
    frames.push(...(await worker.evaluate(() => self.log.frames)));
    while (round < ROUNDS - 1 && !(await isInRound())) await page.waitForTimeout(100);
  }
  report(`${label}: page-thread CPU a frame`, spent / frames.length, 'ms', 1);
  report(
    '  worker script a frame, mean',
    frames.reduce((sum, ms) => sum + ms) / frames.length,
    'ms'
  );
  report('  worker script a frame, p95', quantile(frames, 0.95), 'ms');
  report('  frames a second', (frames.length * 1000) / elapsed, '');
}

async function keyDelays(page) {
  const worker = await startPlaying(page);
  await page.evaluate(() => {
    self.presses = [];
    addEventListener('keydown', (event) =>
      self.presses.push(performance.timeOrigin + event.timeStamp)
    );
  });
  // Round 1 cannot end within these presses, so each of them moves the catcher.
  for (let press = 0; press < 100; press++) {
    await page.keyboard.press(press % 2 ? 'ArrowLeft' : 'ArrowRight');
    await new Promise((resolve) => setTimeout(resolve, 70 + ((press * 7) % 17)));
  }
  const moves = await worker.evaluate(() => self.log.moves);
  const delays = (await page.evaluate(() => self.presses)).map(
    (at) => moves.find((drawn) => drawn > at) - at
  );
  expect(delays.filter((delay) => delay > 0)).toHaveLength(100);
  return delays;
}

test.describe('phone', () => {
  test.use({ deviceScaleFactor: 2, hasTouch: true });

  test('frames with a finger that never rests', async ({ page }) => {
    const touch = await touchScreen(page);
    let isDown = false;
    await measureFrames(page, '390×844 at 2×, a finger that never rests', async () => {
      await touch.send(isDown ? 'touchMove' : 'touchStart', sweep());
      isDown = true;
    });
  });

  test('the same finger on an empty page', async ({ page }) => {
    await page.setContent(
      '<div style="position:fixed;inset:0;touch-action:none" onpointermove="0"></div>'
    );
    const [touch, threadMs] = [await touchScreen(page), await threadClock(page)];
    await touch.send('touchStart', 195);
    const before = await threadMs();
    for (const end = Date.now() + 10_000; Date.now() < end;) await touch.send('touchMove', sweep());
    report(
      '  what the browser spends on that finger over an empty page',
      ((await threadMs()) - before) / 600,
      'ms'
    );
  });

  test('frames with a finger that swipes once a second', async ({ page }) => {
    const touch = await touchScreen(page);
    await measureFrames(page, '390×844 at 2×, moving half the time', async () => {
      await touch.send('touchStart', sweep());
      for (const end = Date.now() + 500; Date.now() < end;) await touch.send('touchMove', sweep());
      await touch.send('touchEnd');
      await new Promise((resolve) => setTimeout(resolve, 500));
    });
  });

  onBothBuilds('key to drawn frame', async ({ context }) => {
    const delays = [];
    for (let game = 0; game < 4; game++) {
      const page = await context.newPage();
      delays.push(...(await keyDelays(page)));
      await page.close();
    }
    report('Key to drawn frame, p95 of 400', quantile(delays, 0.95), 'ms', 20);
    report('  median', quantile(delays, 0.5), 'ms');
  });
});

test.describe('tablet', () => {
  test.use({ viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2 });

  onBothBuilds('frames by keyboard', async ({ page }) => {
    // A catch is most of the page's work. At the wall both builds catch the same drops.
    await measureFrames(page, '1180×820 at 2×, keys', () =>
      page.keyboard.press('a', { delay: 400 })
    );
  });
});
