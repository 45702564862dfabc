import { expect, test } from '@playwright/test';

/**
 * Takes over the stage worker's frames, so that a test moves the game on by exact ticks.
 * Call it before Play. The worker runs as it always does; only its clock is the test's.
 */
export async function takeOverFrames(page) {
  // The stage's worker is the one that answers; a closed one or an importer does not.
  let worker;
  await expect(async () => {
    const echo = await page.evaluate(() => self.echoToStage());
    worker = page.workers().at(-1);
    await worker.evaluate(
      () =>
        (self.echoes ??=
          addEventListener('message', ({ data }) => (self.echo = data.echo ?? self.echo)) ?? true)
    );
    expect(await worker.evaluate(() => self.echo)).toBeGreaterThanOrEqual(echo);
  }).toPass({ intervals: [20], timeout: 30_000 });
  await worker.evaluate(() => {
    if (self.seen) return void (self.seen.status = null);
    const { postMessage } = self;
    const { translate } = OffscreenCanvasRenderingContext2D.prototype;
    const seen = (self.seen = { now: 0, frame: null, status: null, catcherX: null });
    self.requestAnimationFrame = (frame) => ((seen.frame = frame), 1);
    self.postMessage = (report) => {
      seen.status = report.status;
      postMessage(report);
    };
    OffscreenCanvasRenderingContext2D.prototype.translate = function (x, y) {
      if (y === 616) seen.catcherX = x;
      translate.call(this, x, y);
    };
  });

  /** Runs frames until `isReached(status)` or `limit`, and returns where the catcher was drawn. */
  async function run(limit, isReached = () => false) {
    // Input reaches the worker as messages, so this waits for those already sent.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const echo = await page.evaluate(() => self.echoToStage());
    await expect.poll(() => worker.evaluate(() => self.echo), { intervals: [5] }).toBe(echo);
    return worker.evaluate(
      async ([limit, source, isPictured]) => {
        const { seen } = self;
        // Painting thousands of frames that nobody sees took most of these tests' time.
        const pen = OffscreenCanvasRenderingContext2D.prototype;
        const strokes = ['drawImage', 'fill', 'fillRect', 'fillText', 'stroke', 'strokeText'];
        const real = Object.fromEntries(strokes.map((name) => [name, pen[name]]));
        if (!isPictured && limit > 1) for (const name of strokes) pen[name] = () => undefined;
        const isReached = (0, eval)(source);
        while (!seen.status) await new Promise((resolve) => setTimeout(resolve, 10));
        for (let frames = 0; frames < limit && seen.frame && !isReached(seen.status); frames++) {
          const { frame } = seen;
          seen.frame = null;
          frame((seen.now += 1000 / 60));
        }
        Object.assign(pen, real);
        return seen.catcherX;
      },
      [limit, String(isReached), test.info().project.name === 'pictures']
    );
  }
  return {
    status: () => worker.evaluate(() => self.seen.status),
    frames: (count) => run(count),
    until: (isReached) => run(20_000, isReached)
  };
}

/** Needed by `takeOverFrames`, before the page loads. With `bot`, that bot plays in a person's place, until `self.standIn` changes. */
export function tapStageMessages(page, bot?) {
  return page.addInitScript((bot) => {
    const { postMessage, terminate } = Worker.prototype;
    self.standIn = bot;
    let echo = 0;
    let stages = [];
    self.echoToStage = () => (
      stages.at(-1).postMessage({ type: 'speed', speed: 1, echo: ++echo }),
      echo
    );
    Worker.prototype.terminate = function () {
      stages = stages.filter((stage) => stage !== this);
      terminate.call(this);
    };
    Worker.prototype.postMessage = function (command, ...rest) {
      if (command.canvas) stages.push(this);
      if (self.standIn && command.source?.by === 'person')
        command.source = { ...command.source, by: 'bot', bot: self.standIn };
      postMessage.call(this, command, ...rest);
    };
  }, bot);
}
