// A queue of players at a booth, each through the real screens, as fast as the app allows.
import { exported, openTab, startBooth, toggle } from '../support/admin';
import { button, expect } from '../support/app';
import { leaveContact } from '../support/contacts';
import { eventWith, prizeWith } from '../support/events';
import { leadWith } from '../support/other-devices';
import { dumpDatabase } from '../support/raw-database';

export const ADDRESS = '?speed=50';
/** In base 3, because the word filter reads some numbers, such as 455, as rude. */
export const nameOf = (turn) => `Player ${turn.toString(3)}`;

export const contactOf = (name) => `${name.replace(' ', '.')}@example.org`;

/** A booth that holds the key to its contacts. Resolves to another device of its event. */
export async function setUpBooth(page) {
  const contact = { label: 'Email', consent: 'You may write to me.' };
  const [other] = await leadWith(page, eventWith({ prize: prizeWith(), contact }), 'Other tablet');
  await button(page, 'Make the key').click();
  await expect(page.getByText('only its recovery file can unlock')).toBeVisible();
  await startBooth(page);
  return other;
}

/** In the admin: each of these players' contacts can be read, and none is stored in the clear. */
export async function expectContactsOf(page, names) {
  await openTab(page, 'Backup and spreadsheet');
  await toggle(page, 'Organiser’s export').check();
  const rows = (await exported(page, 'Export CSV')).split('\n');
  for (const name of names)
    expect(rows.filter((row) => row.includes(contactOf(name)))).toEqual([
      expect.stringContaining(name)
    ]);
  for (const database of ['thrifty', 'thrifty-unfinished'])
    expect(await page.evaluate(dumpDatabase, database)).not.toContain('@example.org');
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
      (screen) => document.querySelector('[data-screen]')?.dataset.screen === screen,
      screen
    )
    .then((handle) => handle.dispose());

export async function press(page, name) {
  // As a person would move to the button first. Two Enters in a row are a double press.
  await page.keyboard.press('Shift');
  await button(page, name).press('Enter');
}

export async function takeTurn(page, name, { isShowdown, hasContact, atGameOver }) {
  await press(page, isShowdown ? 'Showdown' : 'Play');
  await reach(page, 'over');
  await atGameOver?.();
  if (hasContact) await leaveContact(page, contactOf(name));
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await press(page, 'Save');
  await reach(page, 'board');
  await page.getByRole('list', { name: 'Scores' }).waitFor();
  await press(page, 'Done');
  await reach(page, 'title');
}
