// Nothing that a person played or typed is lost.
import { dailySeed } from '$lib/thrifty/progress/daily';
import { dayOf } from '$lib/core/calendar';
import { join, playAtOnce, startBooth } from '../support/admin';
import {
  button,
  expect,
  expectScreen,
  fromMenu,
  leaveInOutbox,
  quitGame,
  readTable,
  saveName,
  scoreRows,
  test
} from '../support/app';
import { leaveContact } from '../support/contacts';
import { eventWith, prizeWith } from '../support/events';
import { switchTo } from '../support/languages';
import { ZONE_AT_NOON } from '../support/noon';
import { botRecord } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';
import { unfinishedGames } from '../support/unfinished';

const nameField = (page) => page.getByRole('textbox', { name: 'Name' });
const storedRuns = (page) => readTable(page, 'runs');
const namesStored = async (page) => (await storedRuns(page)).map(({ name }) => name).sort();

test.beforeEach(({ page }) => tapStageMessages(page));

async function playIntoRoundTwo(page) {
  await expect(button(page, 'Menu')).toBeVisible();
  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  await stage.until((status) => status.round === 2 && status.slots.some(Boolean));
  await button(page, 'Pause').click();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expect.poll(async () => (await unfinishedGames(page)).length).toBe(1);
  return stage.status();
}

async function openBooth(page, settings = {}) {
  await page.clock.install();
  await join(page, eventWith(settings));
  await startBooth(page);
}

async function walkAway(page) {
  await page.clock.fastForward(46_000);
  await expect(page.getByText('Still there?')).toBeVisible();
  await page.clock.fastForward(11_000);
  await expectScreen(page, 'title');
}

test('after a reload the title offers Resume, which keeps every catch and counts as one pause @long', async ({
  page
}) => {
  await page.goto('./?seed=9');
  const { slots, remaining, results } = await playIntoRoundTwo(page);
  await page.reload();
  await expect(button(page, 'Resume')).toHaveAccessibleDescription('Classic, round 2');
  const stage = await takeOverFrames(page);
  await button(page, 'Resume').click();
  await stage.frames(1);
  expect(await stage.status()).toMatchObject({
    slots,
    remaining,
    results,
    pauses: 1,
    countdown: 3
  });

  await stage.until((status) => status.phase === 'done');
  await saveName(page, 'Sam');
  expect(await storedRuns(page)).toMatchObject([{ name: 'Sam', pauses: 1 }]);
  expect(await unfinishedGames(page)).toEqual([]);
});

test('a discarded tab’s game is offered in a new one, and taking a game ends it in the window that had it @long', async ({
  page,
  context
}) => {
  await page.goto('./?seed=9');
  await playIntoRoundTwo(page);
  const second = await context.newPage();
  await second.goto('./?seed=9');
  await button(second, 'Resume').click();
  await expectScreen(second, 'play');
  await expectScreen(page, 'title');

  // A discarded tab, like a closed one, gets no chance to save.
  await second.close({ runBeforeUnload: false });
  const third = await context.newPage();
  await third.goto('./?seed=9');
  await button(third, 'Resume').click();
  await button(third, 'Pause').click();
  await quitGame(third);
  await expect(third.getByText('No score yet')).toBeVisible();
  await expect.poll(() => unfinishedGames(third)).toEqual([]);
});

test('a booth comes back to the pause screen, and does not offer the game to the next visitor @long', async ({
  page
}) => {
  await openBooth(page, { prize: prizeWith() });
  await playIntoRoundTwo(page);
  await page.reload();
  await expect(page.getByText('A run with more than 2 pauses cannot win')).toBeVisible();
  await walkAway(page);
  await expect(page.getByText('No score yet')).toBeVisible();
  await expect.poll(() => unfinishedGames(page)).toEqual([]);
});

test('a name and a consented contact survive the idle reset, a reload and Home @long', async ({
  page
}) => {
  await openBooth(page, { contact: { label: 'Email', consent: 'You may write to me.' } });
  const ways = {
    'idle@example.org': () => walkAway(page),
    'reload@example.org': async () => {
      await expect.poll(async () => (await unfinishedGames(page))[0]?.draft?.details).toBeTruthy();
      await page.reload();
    },
    'home@example.org': () => button(page, 'Home').click()
  };
  for (const [at, [contact, leave]] of Object.entries(ways).entries()) {
    await playAtOnce(page);
    await nameField(page).fill('Sam');
    await leaveContact(page, contact);
    await leave();
    await expect.poll(async () => (await readTable(page, 'details')).length).toBe(at + 1);
  }
  // Nobody confirmed being the first Sam, so none of them is filed under that name.
  expect(await namesStored(page)).toEqual(['Sam', 'Sam 2', 'Sam 3']);
  expect((await readTable(page, 'details')).map(({ contact }) => contact).sort()).toEqual(
    Object.keys(ways).sort()
  );
});

test('a long name is shortened, an offered one is not assumed, and a run can be named later @long', async ({
  page
}) => {
  await page.goto('./');
  await playAtOnce(page);
  await nameField(page).fill('Maximiliana von Habsburg');
  await expect(page.getByText('That name is too long')).toBeVisible();
  await button(page, 'Home').click();
  await expect.poll(() => namesStored(page)).toEqual(['Maximiliana von']);

  await playAtOnce(page);
  await expect(nameField(page)).toHaveValue('Maximiliana von');
  await button(page, 'Home').click();
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(scoreRows(page).filter({ hasText: 'Guest' })).toHaveCount(1);
  await page.getByRole('button', { name: 'Add your name' }).click();
  await nameField(page).fill('Kim');
  await button(page, 'Save').click();
  await expect.poll(() => namesStored(page)).toEqual(['Kim', 'Maximiliana von']);
  await expect(page.getByRole('button', { name: 'Add your name' })).toBeHidden();
});

test('Back closes a dialog before it leaves, and a closed dialog costs no extra Back', async ({
  page
}) => {
  const hasStep = () =>
    expect.poll(() => page.evaluate(() => JSON.stringify(history.state))).toContain('isInDialog');
  await page.goto('board/');
  await page.goto('./');
  await fromMenu(page, 'Guide');
  await hasStep();
  await page.evaluate(() => history.back());
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectScreen(page, 'title');

  await fromMenu(page, 'Settings');
  await hasStep();
  await button(page, 'Close').click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/board\/$/);
});

test('one Back closes a dialog after a reload in mid-game @long', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Play').click();
  await expectScreen(page, 'play');
  await expect.poll(() => unfinishedGames(page)).toHaveLength(1);
  await page.reload();
  await expect(button(page, 'Resume')).toBeVisible();
  const steps = await page.evaluate(() => history.length);
  await fromMenu(page, 'Settings');
  await expect.poll(() => page.evaluate(() => history.length)).toBe(steps + 1);
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'Resume')).toBeVisible();
});

test.describe('today’s daily deal', () => {
  const seed = dailySeed(dayOf(Date.now(), { timeZone: ZONE_AT_NOON, dayStartsAt: 0 }));

  async function expectNoTryLeft(page) {
    await page.goto('./');
    await button(page, 'Daily').click();
    await expect(page.getByText('You have already seen today’s deal')).toBeVisible();
    await expect(button(page, 'Practise it')).toBeVisible();
  }

  test('is not counted after it was watched through a link, which asks first', async ({ page }) => {
    await page.goto(`watch/#${botRecord('regular', seed).replay}`);
    await expect(button(page, 'Play it first')).toBeVisible();
    await button(page, 'Watch anyway').click();
    await expectNoTryLeft(page);
  });

  test('is not counted after it was played under ?speed', async ({ page }) => {
    await page.goto('./?speed=1');
    await button(page, 'Daily').click();
    await button(page, 'Play today’s deal').click();
    await expect
      .poll(() => page.evaluate(() => localStorage['thrifty.seen-dailies.1']))
      .toBeTruthy();
    await expectNoTryLeft(page);
  });

  test('can be resumed, but not after it was watched meanwhile @long', async ({ page }) => {
    await page.goto('./');
    await button(page, 'Daily').click();
    await button(page, 'Play today’s deal').click();
    await expect.poll(async () => (await unfinishedGames(page)).length).toBe(1);
    await page.reload();
    await button(page, 'Daily').click();
    await expect(button(page, 'Resume today’s try')).toBeVisible();

    await page.goto(`watch/#${botRecord('regular', seed).replay}`);
    await button(page, 'Watch anyway').click();
    await page.goto('./');
    await button(page, 'Daily').click();
    await expect(page.getByText('has no counted score')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Resume' })).toHaveCount(0);
  });

  test('announces the streak achievement that it earns @long', async ({ page }) => {
    const tried = { startedAt: 1, score: null, replay: '' };
    const days = [1, 2].map((ago) =>
      dayOf(Date.now() - ago * 86_400_000, { timeZone: ZONE_AT_NOON, dayStartsAt: 0 })
    );
    const progress = { dailies: Object.fromEntries(days.map((day) => [day, tried])) };
    await page.addInitScript(
      (text) => (localStorage['thrifty.progress.1'] ??= text),
      JSON.stringify(progress)
    );
    await page.goto('./');
    await button(page, 'Daily').click();
    const stage = await takeOverFrames(page);
    await button(page, 'Play today’s deal').click();
    await stage.until((status) => status.phase === 'done');
    await button(page, 'Coach').click();
    await page.getByRole('button', { name: /new achievement/ }).click();
    await expect(page.getByRole('list', { name: 'Just earned' })).toContainText('Habit');
  });
});

test('Quit asks first, and Cancel, Escape and Back each leave the game paused', async ({
  page
}) => {
  await page.goto('./?seed=9');
  await expect(button(page, 'Menu')).toBeVisible();
  await button(page, 'Showdown').click();
  await expect(page.getByRole('timer')).toBeVisible();
  await page.goBack();
  const question = page.getByRole('dialog', { name: 'Quit this game?' });
  for (const decline of [
    () => page.goBack(),
    () => page.keyboard.press('Escape'),
    () => button(question, 'Cancel').click()
  ]) {
    await button(page, 'Quit this game').click();
    await expect(question.getByRole('button')).toHaveText(['', 'Quit', 'Cancel']);
    await decline();
    await expect(question).toBeHidden();
    await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  }
  await quitGame(page);
  await expectScreen(page, 'title');
  await expect.poll(() => unfinishedGames(page)).toEqual([]);
});

test('a resumed race names its ghost in the language that is shown now', async ({ page }) => {
  await page.goto('board/');
  await page.evaluate(() =>
    localStorage.setItem('thrifty.device.1', JSON.stringify('d'.repeat(24)))
  );
  await leaveInOutbox(page, [botRecord('regular', 1)]);
  await page.goto('progress/');
  await button(page, 'Race your best').click();
  await expect(page.getByText('vs Your best').first()).toBeAttached();
  await expect.poll(async () => (await unfinishedGames(page)).length).toBe(1);
  await page.reload();
  await expect(button(page, 'Resume')).toBeVisible();
  await switchTo(page, 'de');
  await button(page, 'Fortsetzen').click();
  await expect(page.locator('bdi', { hasText: 'Dein Rekord' }).first()).toBeAttached();
});
