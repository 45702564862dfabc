import { formatNumber } from '$lib/core/format';
import { playGame as playByRules } from '$lib/thrifty/rules/game';
import { gameScore } from '$lib/thrifty/rules/score';
import { newSetup } from '$lib/thrifty/rules/setup';
import { button, expect, expectScreen, playGame, readTable, saveName, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

const standingStill = playByRules(newSetup(1), () => 0);
const finalScore = (page) =>
  page.getByRole('heading', {
    name: `Final score ${formatNumber(gameScore(standingStill.results))}`
  });

test('the HUD, the card and the result tell the game as the rules played it @long', async ({
  page
}) => {
  await tapStageMessages(page);
  await page.goto('./?seed=1');
  await expect(page.getByText('No score yet today')).toBeVisible();
  await expectAccessible(page);
  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  const [first] = standingStill.results;

  await stage.until((status) => status.slots[0]);
  await expect(
    page.getByRole('list', { name: 'Squad' }).getByRole('listitem').first()
  ).toContainText(formatNumber(first.slots[0].price));
  await expect(page.getByText('Slots left').locator('..')).toContainText('4');
  await expectAccessible(page);

  await stage.until((status) => status.phase === 'card');
  await expectScreen(page, 'round');
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', String(first.remaining));
  const card = page.getByRole('region', { name: 'Round 1 result' });
  await expect(card).toContainText(`Round score ${formatNumber(first.score)}`);
  for (const { value } of first.slots)
    await expect(card).toContainText(`worth ${formatNumber(value)}`);
  await stage.frames(30);
  await page.keyboard.press('Space');
  await expect(page.getByText('Round 2/5')).toBeVisible();

  await stage.until((status) => status.phase === 'done');
  await expect(finalScore(page)).toBeVisible();
  await expect(page.getByRole('region', { name: 'Next goal' })).toContainText(
    /more points for rank/
  );
  await expect(page.getByText(/#1|of par/)).toHaveCount(0);
  await expect(page.getByText(/Round \d was .* from /)).toBeVisible();
  await expect(button(page, 'Save')).toBeEnabled();
  await expectAccessible(page);
  await button(page, 'Coach').click();
  await button(page, 'Your rank and rounds').click();
  await expect(page.getByRole('img', { name: '0 of 3 stars' })).toBeVisible();
  await button(page, 'Close').click();
  await saveName(page, 'Sam');
  await expectAccessible(page);
});

test('nothing carries over from one game to the next @long', async ({ page }) => {
  await page.goto('./?seed=1&speed=50');
  await playGame(page);
  await saveName(page, 'Sam');
  await playGame(page);
  await expect(page.getByText('Score saved')).toBeVisible();
  const [one, two] = await readTable(page, 'replays');
  expect(two.replay).toBe(one.replay);
});

const NO_WORKER = {
  'there is no OffscreenCanvas': (page) =>
    page.addInitScript(() => delete HTMLCanvasElement.prototype.transferControlToOffscreen),
  'the worker does not load': (page) =>
    page.context().route('**/workers/**', (route) => route.abort())
};

for (const [reason, arrange] of Object.entries(NO_WORKER)) {
  test(`the same game runs on the page when ${reason} @long`, async ({ page }) => {
    await arrange(page);
    await page.goto('./?seed=1&speed=50');
    await playGame(page);
    await expect(finalScore(page)).toBeVisible();
    const colours = await page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours).toBeGreaterThan(1000);
  });
}

test('?debug draws the seed and the frame time, and its run is on no board @long', async ({
  page
}) => {
  await tapStageMessages(page);
  await page.goto('./?debug');
  const stage = await takeOverFrames(page);
  const [worker] = page.workers();
  await worker.evaluate(
    () => (OffscreenCanvasRenderingContext2D.prototype.fillText = (text) => (self.lastText = text))
  );
  await button(page, 'Play').click();
  await stage.frames(100);
  await stage.frames(1);
  expect(await worker.evaluate(() => self.lastText)).toMatch(
    /seed \d+ +draw [\d.]+ ms +frame 16.7 ms/
  );
  await stage.until((status) => status.phase === 'done');
  await expect(page.getByText('not on the boards')).toBeVisible();
  await saveName(page, 'Sam');
  await expect(page.getByText('No scores yet')).toBeVisible();
});

test('after 30 idle seconds a bot plays a demo, which any input ends and no board keeps @long', async ({
  page
}) => {
  await page.clock.install();
  await page.goto('./?speed=5');
  await expect(page.getByText('No score yet today')).toBeVisible();
  await page.keyboard.press('Shift');
  await page.clock.fastForward(20_000);
  await expectScreen(page, 'title');
  const play = await button(page, 'Play').boundingBox();
  const inputs = [
    () => page.keyboard.press('Enter'),
    () => page.mouse.click(play.x + 20, play.y + 20)
  ];
  await page.mouse.move(play.x + 20, play.y + 20);
  // Classic and Showdown take turns.
  const progress = [
    () => expect(page.getByText('Slots left').locator('..')).not.toContainText('5'),
    () => expect(page.getByRole('img', { name: /^Power: \S*Player\S* [1-9]/ })).toBeVisible()
  ];
  for (const [at, input] of inputs.entries()) {
    await page.clock.fastForward(30_000);
    await expectScreen(page, 'attract');
    await progress[at]();
    await input();
    await expectScreen(page, 'title');
  }
  expect(await readTable(page, 'runs')).toEqual([]);
});

test('sound plays until it is muted, and mute is remembered @long', async ({ page }) => {
  await page.addInitScript(() => {
    self.notes = 0;
    AudioScheduledSourceNode.prototype.start = () => self.notes++;
    AudioScheduledSourceNode.prototype.stop = AudioBufferSourceNode.prototype.start = () => {};
  });
  await page.goto('./?seed=1&speed=50');
  await playGame(page);
  expect(await page.evaluate(() => self.notes)).toBeGreaterThan(20);
  await button(page, 'Home').click();
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await page.reload();
  await playGame(page);
  expect(await page.evaluate(() => self.notes)).toBe(0);
});
