import { button, expect, expectScreen, fromMenu, scoreRows, test } from '../support/app';
import { takeOverFrames, tapStageMessages } from '../support/stepper';
import { touchScreen } from '../support/touch';

test.use({ hasTouch: true });

const STRIDE = 392 / 90;
const paused = (page) => page.getByRole('dialog', { name: 'Paused' });

async function open(page) {
  await tapStageMessages(page);
  await page.goto('./?seed=1');
  await expect(page.getByText('No score yet today')).toBeVisible();
  return takeOverFrames(page);
}

async function play(page) {
  const stage = await open(page);
  await button(page, 'Play').click();
  await stage.frames(1);
  return stage;
}

/** How many strides the catcher is drawn to the right of the middle, after `count` more frames. */
const stridesAfter = async (stage, count) =>
  Math.round(((await stage.frames(count)) - 240) / STRIDE) || 0;

test('arrows and A/D steer, and the latest key wins', async ({ page }) => {
  const stage = await play(page);
  await page.keyboard.down('ArrowLeft');
  expect(await stridesAfter(stage, 10)).toBe(-10);
  await page.keyboard.down('d');
  expect(await stridesAfter(stage, 4)).toBe(-6);
  await page.keyboard.up('d');
  expect(await stridesAfter(stage, 2)).toBe(-8);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.press('a');
  expect(await stridesAfter(stage, 5)).toBe(-9);
});

test('a drag by finger or mouse moves the catcher by as much, from anywhere', async ({ page }) => {
  const stage = await play(page);
  await (await touchScreen(page)).drag(20, 20 + 390 / 4);
  expect(await stridesAfter(stage, 40)).toBe(Math.round(120 / STRIDE));
  await page.mouse.move(300, 800);
  await page.mouse.down();
  await page.mouse.move(300 - 390 / 4, 300);
  expect(await stridesAfter(stage, 40)).toBe(0);
});

test('holding a side steers, and a cancelled touch lets go', async ({ page }) => {
  const stage = await open(page);
  await fromMenu(page, 'Settings');
  await page.getByRole('radio', { name: 'Hold a side' }).check();
  await button(page, 'Close').click();
  await button(page, 'Play').click();
  await stage.frames(1);
  const touch = await touchScreen(page);
  await touch.send('touchStart', 350);
  expect(await stridesAfter(stage, 8)).toBe(8);
  await touch.send('touchStart', 350, 40);
  expect(await stridesAfter(stage, 3)).toBe(5);
  await touch.send('touchCancel');
  expect(await stridesAfter(stage, 10)).toBe(5);
});

const WAYS_TO_PAUSE = {
  Escape: (page) => page.keyboard.press('Escape'),
  'the button': (page) => button(page, 'Pause').click(),
  Back: (page) => page.goBack(),
  'losing focus': (page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'a lost gamepad': (page) => page.evaluate(() => dispatchEvent(new Event('gamepaddisconnected')))
};

for (const [way, pause] of Object.entries(WAYS_TO_PAUSE)) {
  test(`${way} pauses, hides the game and lets go of the keys`, async ({ page }) => {
    const stage = await play(page);
    await page.keyboard.down('ArrowRight');
    await stage.frames(5);
    await pause(page);
    await expect(paused(page)).toBeVisible();
    await expect(page.locator('canvas')).toBeHidden();
    await expect(page.getByRole('timer')).toBeHidden();
    await button(page, 'Resume').click();
    await expect(page.getByRole('status')).toHaveText('3');
    expect(await stridesAfter(stage, 120)).toBe(5);
  });
}

test('the game survives turning the device, and never scrolls', async ({ page }) => {
  const stage = await play(page);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [844, 390],
    [768, 1024],
    [3840, 2160]
  ]) {
    await page.setViewportSize({ width, height });
    await stage.frames(5);
    const parts = [
      page.locator('canvas'),
      page.getByRole('meter'),
      button(page, 'Pause'),
      page.getByRole('list', { name: 'Squad' })
    ];
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(
      true
    );
  }
});

test('a gamepad plays, pauses, and enters a name @long', async ({ page }) => {
  await page.addInitScript(() => {
    self.pad = { index: 0, mapping: 'standard', connected: true, axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [self.pad];
  });
  const set = (changes) =>
    page.evaluate(async (changes) => {
      Object.assign(self.pad, changes);
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }, changes);
  const press = async (...places) => {
    for (const place of places) {
      // Down for one frame only, so that a slow machine cannot turn it into a repeat.
      await page.evaluate(async (place) => {
        await new Promise(requestAnimationFrame);
        self.pad.buttons[place] = { pressed: true };
        await new Promise(requestAnimationFrame);
        self.pad.buttons = [];
        await new Promise(requestAnimationFrame);
      }, place);
    }
  };
  const [A, START, UP, LEFT, RIGHT] = [0, 9, 12, 14, 15];

  const stage = await open(page);
  await press(A);
  await expectScreen(page, 'play');
  await stage.frames(1);
  await set({ axes: [-0.9, 0] });
  expect(await stridesAfter(stage, 7)).toBe(-7);
  await set({ axes: [0.2, 0] });
  expect(await stridesAfter(stage, 7)).toBe(-7);
  await press(START);
  await expect(button(page, 'Resume')).toBeFocused();
  await press(A);
  await stage.until((status) => status.phase === 'done');

  await expect(button(page, 'A')).toBeFocused();
  await press(RIGHT, A, RIGHT, RIGHT, RIGHT, A, RIGHT, RIGHT, RIGHT, RIGHT, A, UP);
  await expect(button(page, 'Privacy')).toBeFocused();
  await press(LEFT);
  await expect(button(page, 'Save')).toBeFocused();
  await press(A);
  await expect(scoreRows(page)).toHaveText([/BEI/]);
});
