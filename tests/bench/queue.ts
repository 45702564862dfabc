// A queue of players at a booth, each through the real screens, as fast as the app allows.
import { join, startBooth } from '../support/admin';
import { button, expect } from '../support/app';
import { eventWith } from '../support/events';

export const ADDRESS = '?speed=50';
/** In base 3, because the word filter reads some numbers, such as 455, as rude. */
export const nameOf = (turn) => `Player ${turn.toString(3)}`;

export async function setUpBooth(page, url) {
  await join(page, eventWith(), `${url}admin/`);
  await startBooth(page);
}

/** Cuts waits of under a second, such as the one that holds game over shut, to a tenth. */
export const shortenWaits = (page) =>
  page.addInitScript(() => {
    const real = setTimeout;
    self.setTimeout = (work, ms = 0, ...rest) => real(work, ms < 1000 ? ms / 10 : ms, ...rest);
  });

/** Makes each frame count as 100 ms, the most that the stage catches up on. No frame is a stall. */
export async function hurryStage(page) {
  await expect(page.getByText(/Today’s best|No score yet/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0].evaluate(() => {
    const real = requestAnimationFrame;
    let now = 0;
    self.requestAnimationFrame = (frame) => real(() => frame((now += 100)));
  });
}

// Playwright's own waits back off to half a second, and its clicks wait for animations to end.
export const reach = (page, screen) =>
  page
    .waitForFunction(
      (screen) => document.querySelector('[data-screen]').dataset.screen === screen,
      screen
    )
    .then((handle) => handle.dispose());

export async function press(page, name) {
  // As a person would move to the button first. Two Enters in a row are a double press.
  await page.keyboard.press('Shift');
  await button(page, name).press('Enter');
}

export async function playToGameOver(page) {
  await press(page, 'Play');
  await reach(page, 'over');
}

export const typeName = (page, name) => page.getByRole('textbox', { name: 'Name' }).fill(name);

export async function saveAndLeave(page) {
  await press(page, 'Save');
  await reach(page, 'board');
  await page.getByRole('list', { name: 'Scores' }).waitFor();
  await press(page, 'Done');
  await reach(page, 'title');
}
