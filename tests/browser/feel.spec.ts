import { join, startBooth } from '../support/admin';
import { button, expect, expectScreen, playGame, quitGame, test } from '../support/app';
import { eventWith } from '../support/events';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

const LATER_STAGE_PARTS = '**/workers/chunks/**';
const MOVE_HINT = /Drag anywhere/;
const PRICE_HINT = /This costs/;
const COMBO_HINT = /Catch this one/;

/** Presses Play. `wordsAfter` runs some frames, and returns all that the last of them wrote. */
async function play(page, name = 'Play') {
  const stage = await takeOverFrames(page);
  const worker = page.workers().at(-1);
  await worker.evaluate(
    () => (OffscreenCanvasRenderingContext2D.prototype.fillText = (text) => self.words?.push(text))
  );
  await button(page, name).click();
  async function wordsAfter(frames) {
    await stage.frames(frames - 1);
    await worker.evaluate(() => (self.words = []));
    await stage.frames(1);
    return worker.evaluate(() => self.words.join(' '));
  }
  // A pause in the frames lets the stage's later parts arrive before the game has moved.
  const opening = () => expect.poll(() => wordsAfter(1), { intervals: [250] }).toContain('ROUND 1');
  return { ...stage, wordsAfter, opening };
}

async function quit(page) {
  await button(page, 'Pause').click();
  await quitGame(page);
  await expectScreen(page, 'title');
}

test('the field’s words and numbers follow a change of language', async ({ page }) => {
  await tapStageMessages(page);
  await page.goto('./?seed=4');
  await button(page, 'Language').click();
  await button(page, 'Deutsch').click();
  const { wordsAfter } = await play(page, 'Spielen');
  await expect.poll(() => wordsAfter(1), { intervals: [250] }).toContain('RUNDE 1');
  expect(await wordsAfter(15)).toContain('PISTOLE Budget 4.500');
});

test('a first game teaches by three hints, and a personal device shows them once @long', async ({
  page
}) => {
  await tapStageMessages(page);
  await page.goto('./?seed=4');
  let stage = await play(page);
  await stage.opening();
  expect(await stage.wordsAfter(1)).toMatch(MOVE_HINT);
  await page.keyboard.press('ArrowLeft');
  expect(await stage.wordsAfter(1)).not.toMatch(MOVE_HINT);
  await stage.until((status) => status.clock === 26);
  expect(await stage.wordsAfter(40)).toMatch(/This costs [\d,]+\. You have 4,500 for 5 items\./);

  await stage.until((status) => status.slots[0]);
  const { slots, remaining } = await stage.status();
  const [cost, left] = [slots[0].price, remaining].map((credits) => credits.toLocaleString('en'));
  const words = await stage.wordsAfter(2);
  for (const news of [`−${cost}`, `${left} left`, 'Balanced: 1 of 3'])
    expect(words).toContain(news);
  await stage.until((status) => status.slots[1]);
  await expect.poll(() => stage.wordsAfter(30), { intervals: [0] }).toMatch(COMBO_HINT);
  await quit(page);

  await page.reload();
  stage = await play(page);
  await stage.opening();
  for (let look = 0; look < 8; look++) {
    const words = await stage.wordsAfter(40);
    for (const hint of [MOVE_HINT, PRICE_HINT, COMBO_HINT]) expect(words).not.toMatch(hint);
  }
});

test('a booth shows the hints to each new visitor @long', async ({ page }) => {
  await page.addInitScript(() => (Element.prototype.requestFullscreen = async () => {}));
  await tapStageMessages(page);
  await join(page, eventWith());
  await startBooth(page);
  for (let visitor = 0; visitor < 2; visitor++) {
    const stage = await play(page);
    await stage.opening();
    expect(await stage.wordsAfter(1)).toMatch(MOVE_HINT);
    await page.keyboard.press('ArrowLeft');
    expect(await stage.wordsAfter(3)).not.toMatch(MOVE_HINT);
    await quit(page);
  }
});

test('round 1’s opening still shows when the effects arrive late', async ({ page, context }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(LATER_STAGE_PARTS, (route) => released.then(() => route.continue()));
  await tapStageMessages(page);
  await page.goto('./?seed=7');
  const stage = await play(page);
  expect(await stage.wordsAfter(20)).not.toContain('ROUND 1');
  release();
  await stage.opening();
});

test('a game is played and saved when the effects never arrive @long', async ({
  page,
  context
}) => {
  await context.route(LATER_STAGE_PARTS, (route) => route.abort());
  await page.goto('./?seed=7&speed=50');
  await playGame(page);
  await expect(page.getByText('Score saved')).toBeVisible();
});
