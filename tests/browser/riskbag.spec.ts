import { field, join, startBooth } from '../support/admin';
import { button, expect, expectScreen, fromMoreGames, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith } from '../support/events';
import { weighDownloads } from '../support/first-load';
import { leaveMatch, matchOf, playRecklessly, RICH, storedMatch } from '../support/riskbag';

test.use({ serviceWorkers: 'allow', viewport: { width: 360, height: 640 } });

const whenReady = (page) => expect(page.locator('[aria-busy=false]')).toBeVisible();

test('offline, a match against bots is played to its podium, through a reload @long', async ({
  page,
  site
}) => {
  await page.goto('./?speed=50');
  await expect(page.getByText('Ready offline')).toBeVisible();
  site.stop();
  await fromMoreGames(page, 'Risk Bag');
  await button(page, 'Choose the players').click();
  await field(page, 'Player 1’s name').fill('Cipher');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toHaveText('Two players are called Cipher. Change one.');
  await field(page, 'Player 1’s name').fill('<b>Sam</b>');
  await expectAccessible(page);
  await button(page, 'Start').click();

  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  await whenReady(page);
  await page.keyboard.press('d');
  await expect(page.getByRole('log')).toContainText(/<b>Sam<\/b>. draws a/);
  await expect.poll(async () => (await storedMatch(page)).log.at(-1).type).toMatch(/drew|refill/);
  const before = await storedMatch(page);
  await page.goto('riskbag/?speed=50');
  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  expect(await storedMatch(page)).toEqual(before);

  await playRecklessly(page);
  await expect(page.getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveText([
    /1st/,
    /1st|2nd/,
    /1st|2nd|3rd/
  ]);
  await expectAccessible(page);
  await button(page, 'Rematch').click();
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^<b>Sam/ })).toHaveCSS('--seat', '#4dff9a');
  await button(page, 'Pause').click();
  await button(page, 'Abandon the match').click();
  await button(page, 'Abandon').click();
  await button(page, 'Match history').click();
  await expect(page.getByRole('list', { name: 'Matches' }).getByRole('listitem')).toHaveText([
    /<b>Sam<\/b>/
  ]);
});

test('a quick match goes from one tap to the podium and its review, and only the first teaches @long', async ({
  page
}) => {
  await page.goto('riskbag/?speed=50');
  await expectAccessible(page);
  await button(page, 'Quick match').click();
  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  await expect(page.getByRole('note')).toContainText('Press Draw');
  await expect(page.getByRole('group', { name: 'The next draw' })).toContainText('Safe draw');

  await playRecklessly(page);
  expect(await storedMatch(page)).toMatchObject({ version: 2 });
  const review = page.getByRole('region', { name: 'Review' });
  await expect(review).toContainText('The draw that decided it');
  await expect(review.getByRole('listitem')).toHaveText(Array(3).fill(/The odds said/));
  await button(page, 'Lobby').click();
  await button(page, 'Quick match').click();
  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  await expect(page.getByRole('note')).toHaveCount(0);
});

test('a risky draw is held back, its bust lands on the tile, and the bots can be skipped @long', async ({
  page
}) => {
  const bag = { pcb: 0, blueprint: 0, battery: 0, short: 9, virus: 0 };
  const hand = { ...bag, pcb: 2, short: 1 };
  await page.goto('board/');
  await leaveMatch(
    page,
    matchOf([{ hp: 1 }, { bot: 'bold' }, { bot: 'careful' }], { version: 2, bag, hand })
  );
  await page.clock.install();
  await page.goto('riskbag/');
  await whenReady(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await expect(page.getByRole('group', { name: 'The next draw' })).toHaveText(
    /100%\s*Bust chance 9 of 9 pieces\s*Risks 2 materials and the last HP/
  );

  await button(page, 'Draw').click();
  await expect.poll(async () => (await storedMatch(page)).seats[0].hp).toBe(0);
  await page.clock.runFor(1000);
  await expect(page.getByRole('log')).not.toContainText('draws a');
  await expect(page.getByText('Only bots are left.')).toBeHidden();
  await page.clock.runFor(400);
  await expect(page.getByRole('button', { name: /^Player 1/ })).toContainText(/Bust!\s*OUT/);

  await button(page, 'Skip to the result').click();
  await expect.poll(async () => (await storedMatch(page)).phase).toBe('over');
});

test('neither the market’s timer nor the menu gives away a bust that is being revealed @long', async ({
  page
}) => {
  const bag = { pcb: 0, blueprint: 0, battery: 0, short: 9, virus: 0 };
  const last = { version: 2, bag, hand: { ...bag, short: 1 }, waiting: [0] };
  await page.goto('board/');
  await leaveMatch(page, matchOf([{ hp: 1 }, {}, {}], last));
  await page.clock.install();
  await page.goto('riskbag/');
  await whenReady(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await button(page, 'Draw').click();
  await expect.poll(async () => (await storedMatch(page)).phase).toBe('market');
  await page.clock.runFor(1000);
  await expect(page.getByRole('timer')).toHaveCount(0);
  await button(page, 'Pause').click();
  await expect(button(page, 'Quit as Player 1')).toBeVisible();
  await page.clock.runFor(400);
  await expect(button(page, 'Quit as Player 1')).toBeHidden();
  await button(page, 'Resume').click();
  await expect(page.getByRole('timer')).toBeVisible();
});

test('Back pauses a match, also after a reload, and Back again resumes it @long', async ({
  page
}) => {
  await page.goto('riskbag/');
  await button(page, 'Quick match').click();
  await whenReady(page);
  await page.reload();
  await whenReady(page);
  await page.goBack();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => JSON.stringify(history.state)))
    .toContain('isInDialog');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
});

test('an invitation on a device with no hub says so, and keeps the match in sight', async ({
  page
}) => {
  await page.goto('board/');
  await leaveMatch(page, matchOf([{}, {}]));
  await page.goto('riskbag/?room=ABCDE');
  await expect(page.getByRole('alert')).toContainText('This device has no hub');
  await button(page, 'Back to my match').click();
  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  expect(page.url()).not.toContain('room=');
});

test('eight share a small screen: a double tap draws once, offers stay secret, and only the log scrolls @long', async ({
  page
}) => {
  const seats = Array.from({ length: 8 }, (_, at) =>
    at < 2 ? { vault: RICH, items: ['ransomware'] } : {}
  );
  await page.goto('board/');
  await leaveMatch(page, matchOf(seats, { waiting: [0, 1] }, { isShared: true }));
  await page.clock.install();
  await page.goto('riskbag/');
  await whenReady(page);
  await expectAccessible(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  const press = async (name) => {
    await page.clock.runFor(900);
    await page.getByRole('button', { name }).first().click();
  };

  await button(page, 'Draw').dblclick();
  await expect(page.getByRole('log').getByText('draws a')).toHaveCount(1);
  await press('Ransomware');
  await press('Use on Player 8');
  await expect(page.getByRole('button', { name: 'Player 8: 2 HP' })).toBeVisible();
  await page.clock.runFor(900);
  await button(page, 'Pass').dblclick();
  await expect(page.getByRole('heading', { name: 'Player 2’s turn' })).toBeVisible();
  await press('Pass');

  await expect(page.getByRole('list', { name: 'Your offers' })).toBeHidden();
  await page.clock.runFor(30_000);
  await press('Show my offers');
  await expect(page.getByRole('heading', { name: 'Black Market for Player 1' })).toBeVisible();
  await press(/^Buy/);
  await press('Trade');
  for (const name of ['Give a PCB', 'Give a PCB', 'Give a Battery', 'Get a Blueprint'])
    await press(name);
  await expect(page.getByRole('log')).toContainText(/buys .*trades for a Blueprint/s);
  expect(
    await page
      .locator('.screen')
      .evaluate(({ scrollTop, scrollHeight, clientHeight }) => [
        scrollTop,
        scrollHeight - clientHeight
      ])
  ).toEqual([0, 0]);
  await expect(page.getByRole('log').getByText('trades for')).toBeInViewport();
  await page.clock.runFor(20_000);
  await expect(page.getByRole('heading', { name: 'Player 2’s offers' })).toBeVisible();
});

test('at a booth an abandoned match is cleared, and the download for a first turn is under 60 kB @long', async ({
  page
}) => {
  await page.clock.install();
  await join(page, eventWith());
  await startBooth(page);
  await page.goto('board/');
  const weigh = weighDownloads(page, 'riskbag');
  await page.goto('riskbag/');
  await button(page, 'Quick match').click();
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();

  await page.clock.fastForward(91_000);
  await expect(page.getByText('Still there?')).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  await page.waitForLoadState('networkidle');
  expect(weigh()).toBeGreaterThan(0);
  expect(weigh()).toBeLessThanOrEqual(60_000);
  await page.clock.fastForward(11_000);
  await expectScreen(page, 'title');
  await expect.poll(() => storedMatch(page)).toBeUndefined();
});

test('the lobby has the game’s own name and a language switch, and Back leaves the line-up', async ({
  page
}) => {
  await join(page, eventWith({}, { title: 'Penny Drop' }));
  await page.goto('riskbag/');
  await expect(page.getByRole('link', { name: 'Back to Penny Drop' })).toBeVisible();
  await button(page, 'Choose the players').click();
  await expect(field(page, 'Player 1’s name')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Quick match')).toBeVisible();
  await button(page, 'Language').click();
  await button(page, 'Deutsch').click();
  await expect(button(page, 'Schnelles Match')).toBeVisible();
});
