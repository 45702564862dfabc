import { formatNumber } from '$lib/core/format';
import stored from '../stored/replays-v1.json' with { type: 'json' };
import { field } from '../support/admin';
import {
  button,
  expect,
  expectScreen,
  leaveInOutbox,
  playGame,
  playOut,
  readSaved,
  readTable,
  saveName,
  scoreRows,
  test
} from '../support/app';
import { runOf } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

test.use({ timezoneId: 'Europe/Berlin' });

const FRIDAY_NIGHT = Date.parse('2026-12-25T23:50:00+01:00');
const DAY = 86_400_000;
const nameBox = (page) => page.getByRole('textbox', { name: 'Name' });

async function openBoardWith(page, runs) {
  await page.clock.install({ time: FRIDAY_NIGHT });
  await page.goto('board/');
  const { replay } = stored[0];
  await leaveInOutbox(
    page,
    runs.map((fields) => ({ run: runOf({ endedAt: FRIDAY_NIGHT, ...fields }), replay }))
  );
  await page.reload();
}

test('the three periods, best runs or every run, and midnight', async ({ page }) => {
  await openBoardWith(page, [
    { name: 'Sam', score: 100 },
    { name: 'sam', score: 300 },
    { name: 'Tuesday', score: 500, endedAt: FRIDAY_NIGHT - 3 * DAY },
    { name: '<b>Old</b>', score: 700, endedAt: FRIDAY_NIGHT - 30 * DAY },
    { name: 'Hooked', score: 900, origin: 'test' }
  ]);
  await expect(scoreRows(page)).toHaveText([/sam\s*300/]);
  await page.getByRole('radio', { name: 'This week' }).check();
  await expect(scoreRows(page)).toHaveText([/Tuesday/, /sam/]);
  await page.getByRole('radio', { name: 'All time' }).check();
  await page.getByRole('switch', { name: 'Every run' }).check();
  await expect(scoreRows(page)).toHaveText([/<b>Old<\/b>/, /Tuesday/, /sam/, /Sam/]);
  await page.getByRole('radio', { name: 'Today' }).check();
  await expect(scoreRows(page)).toHaveCount(2);
  await page.clock.fastForward('11:00');
  await expect(page.getByText('No scores yet')).toBeVisible();
});

test('a player below the top 100 sees their place and the gap @long', async ({ page }) => {
  const rivals = Array.from({ length: 105 }, (_, at) => ({
    name: `P${at}`,
    score: stored[0].score + 40 + at,
    origin: 'test'
  }));
  await openBoardWith(page, rivals);
  await page.goto('./?seed=1&speed=50');
  await playGame(page);
  await expect(page.getByText('41 more points to beat #105')).toBeVisible();
  await saveName(page, 'Sam');
  await expect(scoreRows(page)).toHaveCount(100);
  await expect(page.getByRole('list', { name: 'Your place' })).toContainText('Sam');
  await expect(page.getByText('You are #106, 40 behind #105.')).toBeVisible();
});

test('a row opens its replay, and closing it comes back @long', async ({ page }) => {
  await openBoardWith(page, [{ name: 'Sam', score: stored[0].score }]);
  await button(page, 'Watch Sam’s run').click();
  await expect(page.getByRole('heading')).toContainText(
    `Replay checked: ${formatNumber(stored[0].score)} Sam`
  );
  await button(page, 'Speed 1×').click();
  await expect(page.getByRole('timer')).toContainText(/2\d/);
  await button(page, 'Pause').click();
  await expect(button(page, 'Resume')).toBeVisible();
  await button(page, 'Close').click();
  await expect(scoreRows(page)).toHaveCount(1);
  await button(page, 'Play').click();
  await expectScreen(page, 'play');
});

test('stored replays score the same in the browser as in Node @long', async ({ page }) => {
  for (const { replay, score } of stored) {
    await page.goto(`watch/?speed=50#${replay}`);
    await expect(
      page.getByRole('heading', { name: `This run scored ${formatNumber(score)}` })
    ).toBeVisible();
  }
});

test('a bad link says what is wrong with it', async ({ page }) => {
  const { replay } = stored[4];
  const links = [
    [replay.slice(0, 60), 'cut short'],
    [replay.replace(/(?<=^.{40})./, (letter) => (letter === 'x' ? 'y' : 'x')), 'edited or damaged'],
    [replay.padEnd(100_000, 'A'), 'too large'],
    ['hello', 'not a Thrifty replay'],
    ['', 'no replay in it']
  ];
  for (const [fragment, cause] of links) {
    await page.goto(`watch/#${fragment}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test('a refused name says why and loses nothing @long', async ({ page }) => {
  await page.goto('./?seed=1&speed=50');
  await playGame(page);
  for (const [name, cause] of [
    ['Sixteen letters!', 'too long'],
    ['sh1thead', 'not for a public board']
  ]) {
    await nameBox(page).fill(name);
    await nameBox(page).press('Enter');
    await expect(nameBox(page)).toHaveAccessibleDescription(new RegExp(cause));
  }
  expect(await readSaved(page, 'runs')).toMatchObject([{ name: '', score: stored[0].score }]);
  await saveName(page, '  =1+1 ');
  expect(await readTable(page, 'runs')).toMatchObject([{ name: '=1+1', revisions: { name: 1 } }]);
});

test('keys still held from the game neither type a name nor skip it @long', async ({ page }) => {
  await tapStageMessages(page);
  await page.goto('./?seed=1');
  const stage = await takeOverFrames(page);
  await button(page, 'Play').press('Enter');
  await stage.until((status) => status.round === 5 && status.phase === 'card');
  await page.keyboard.down('a');
  await page.keyboard.down('Enter');
  await stage.until((status) => status.phase === 'done');
  await expect(nameBox(page)).toBeFocused();
  for (const repeated of ['a', 'a', 'Enter']) await page.keyboard.down(repeated);
  await page.keyboard.up('a');
  await page.keyboard.up('Enter');
  await page.keyboard.type('Ada');
  await expect(nameBox(page)).toHaveValue('Ada');
  await page.keyboard.press('Enter');
  await expect(scoreRows(page)).toHaveText([/Ada/]);
});

test('taps that go on after the game press nothing, and leaving keeps the name in the box @long', async ({
  page
}) => {
  await page.goto('./?seed=1&speed=50');
  await playGame(page);
  await saveName(page, 'Sam');
  await button(page, 'Play').click();
  // A finger that never stops tapping, wherever the game has got to.
  await page.evaluate(
    () => (self.tapping = setInterval(() => dispatchEvent(new PointerEvent('pointerdown')), 50))
  );
  await playOut(page);
  await page.waitForTimeout(1200);
  await expect(button(page, 'Go again')).toBeDisabled();
  await page.evaluate(() => clearInterval(self.tapping));
  await field(page, 'Name').fill('Samira');
  await button(page, 'Home').click();
  await expect
    .poll(async () => (await readTable(page, 'runs')).map(({ name }) => name).sort())
    .toEqual(['Sam', 'Samira']);
});

test('Back from a replay returns to the board that it was opened from @long', async ({ page }) => {
  await page.goto('./?seed=1&speed=50');
  await playGame(page);
  await saveName(page, 'Sam');
  await button(page, 'Watch Sam’s run').click();
  await expect(page).toHaveURL(/watch/);
  await page.goBack();
  await expectScreen(page, 'board');
  await page.goBack();
  await expectScreen(page, 'title');
});
