import { join, openTab, toggle } from '../support/admin';
import { button, expect, test } from '../support/app';
import { eventWith } from '../support/events';
import { boost, dialog, savings, startQuest } from '../support/quest';
import { leaveMatch, matchOf, played, RICH, storedMatch } from '../support/riskbag';

test.use({ hasDoublePresses: true, hasTouch: true, viewport: { width: 360, height: 640 } });

const TURN = matchOf([{ vault: RICH }, { vault: RICH }], { waiting: [0, 1] }, { isShared: true });
const MARKET = played(TURN, [0, 'pass'], [1, 'pass']);
const heading = (page, name) => page.getByRole('heading', { name });
const draws = (page) => page.getByRole('log').getByText('draws a');

/** From here on time passes only when the test says so, so any two presses are a double press. */
const stopClock = async (page) =>
  page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);

async function openMatch(page, match) {
  await page.goto('board/');
  await leaveMatch(page, match);
  await page.clock.install();
  await page.goto('riskbag/');
  await expect(page.locator('[aria-busy=false]')).toBeVisible();
  await stopClock(page);
}

/** Wherever "Show my offers" is, the first Buy appears under it. */
async function openMarket(page) {
  await openMatch(page, MARKET);
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`[aria-label='Your offers'] * { animation: none !important }
      [aria-label='Your offers'] li:first-child > button { position: fixed; inset: 0; z-index: 9 }`);
    document.adoptedStyleSheets = [sheet];
  });
}

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

const buys = (page) => page.getByRole('button', { name: /^Buy/ });

/** The market is fetched on demand, so the second press waits for it. The page's clock stands still. */
async function pressTwiceOnOffers(page, press) {
  const spot = await centreOf(button(page, 'Show my offers'));
  await press(...spot);
  await expect(buys(page)).toHaveCount(3);
  await press(...spot);
}

const DOUBLE_PRESSES = {
  async finger(page, [x, y]) {
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x + 4, y - 3);
  },
  mouse: (page, [x, y]) => page.mouse.dblclick(x, y)
};

for (const [pointer, pressTwice] of Object.entries(DOUBLE_PRESSES)) {
  test(`a double press by ${pointer} on Resume does not draw from the bag`, async ({ page }) => {
    await openMatch(page, TURN);
    await button(page, 'Pause').click();
    const [x, y] = await centreOf(button(page, 'Resume'));
    // Wherever the dialog puts Resume, the bag is under it.
    await page.locator('.bag').evaluate((bag) => {
      Object.assign(bag.style, { position: 'fixed', inset: 0, width: '100%', height: '100%' });
    });
    await pressTwice(page, [x, y]);
    await expect(dialog(page, 'Paused')).toBeHidden();
    await expect(draws(page)).toHaveCount(0);

    await page.clock.runFor(400);
    await page.touchscreen.tap(x, y);
    await expect(draws(page)).toHaveCount(1);
  });

  test(`a double press by ${pointer} removes one player`, async ({ page }) => {
    await page.clock.install();
    await page.goto('riskbag/');
    await button(page, 'Choose the players').click();
    for (let bots = 0; bots < 5; bots++) await button(page, 'Add a bot').press('Enter');
    await stopClock(page);
    const players = page.getByRole('list', { name: 'Players' }).getByRole('listitem');
    await players.nth(1).scrollIntoViewIfNeeded();
    await pressTwice(page, await centreOf(players.nth(1).getByRole('button')));
    await expect(players).toHaveCount(7);
  });
}

test('two single clicks on one spot both count, however fast', async ({ page }) => {
  await openMarket(page);
  await pressTwiceOnOffers(page, (x, y) => page.mouse.click(x, y));
  await expect(buys(page)).toHaveCount(2);
});

test.describe('in other tests', () => {
  test.use({ hasDoublePresses: false });

  test('every tap and Enter counts, however fast', async ({ page }) => {
    await openMarket(page);
    await button(page, 'Pause').press('Enter');
    await expect(dialog(page, 'Paused')).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(dialog(page, 'Paused')).toBeHidden();
    await pressTwiceOnOffers(page, (x, y) => page.touchscreen.tap(x, y));
    await expect(buys(page)).toHaveCount(2);
  });
});

test('a double tap on "Show my offers" buys nothing', async ({ page }) => {
  await openMarket(page);
  await pressTwiceOnOffers(page, (x, y) => page.touchscreen.tap(x, y));
  await expect(buys(page)).toHaveCount(3);
});

test('a late Buy or a second Enter on Done keeps the next offers secret @long', async ({
  page
}) => {
  const offers = page.getByRole('list', { name: 'Your offers' });
  await openMatch(page, MARKET);
  const spot = await centreOf(button(page, 'Show my offers'));
  await button(page, 'Show my offers').tap();
  await page.clock.runFor(20_100);
  await expect(heading(page, 'Player 2’s offers')).toBeVisible();
  await page.touchscreen.tap(...spot);
  await expect(offers).toBeHidden();

  await page.clock.resume();
  await openMatch(page, MARKET);
  await button(page, 'Show my offers').tap();
  await button(page, 'Done').press('Enter');
  await expect(heading(page, 'Player 2’s offers')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.clock.runFor(1000);
  await page.keyboard.press('Enter');
  await expect(offers).toBeHidden();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(offers).toBeVisible();
});

test('a second or held Enter does not close the dialog that the first opened', async ({ page }) => {
  await openMatch(page, TURN);
  await button(page, 'Pause').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.down('Enter');
  await page.clock.runFor(1000);
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(dialog(page, 'Paused')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(dialog(page, 'Paused')).toBeHidden();
});

test('fast taps on one control all count', async ({ page }) => {
  await openMatch(page, TURN);
  await button(page, 'Rules').tap();
  await page.clock.runFor(400);
  const odds = toggle(page, 'Show the odds of a bust');
  for (const checked of [false, true, false]) {
    await odds.tap();
    await expect(odds).toBeChecked({ checked });
  }
});

test('a fast tap just across the edge to the next save counts', async ({ page }) => {
  await page.clock.install();
  await page.goto('quest/');
  await startQuest(page);
  await stopClock(page);
  const sword = boost(page, '€0.50');
  const potion = boost(page, '€1');
  await sword.tap({ position: { x: (await sword.boundingBox()).width - 6, y: 30 } });
  await potion.tap({ position: { x: 6, y: 30 } });
  await expect(savings(page)).toContainText('€1.50');
});

test('quitting and abandoning a match ask first @long', async ({ page }) => {
  await openMatch(page, TURN);
  await page.clock.resume();
  await button(page, 'Pause').click();
  await button(page, 'Abandon the match').click();
  await button(dialog(page, 'Abandon this match?'), 'Cancel').click();
  await button(page, 'Quit as Player 1').click();
  await expect(dialog(page, 'Quit this match?')).toContainText('Player 1 will be out');
  expect(await storedMatch(page)).toEqual(TURN);
  await button(page, 'Quit').click();
  await expect(heading(page, /Player 2.? wins/)).toBeVisible();
});

test('leaving an event asks first @long', async ({ page }) => {
  await join(page, eventWith());
  await openTab(page, 'Next event');
  await button(page, 'Leave the event').click();
  await button(dialog(page, 'Leave this event?'), 'Cancel').click();
  await button(page, 'Leave the event').click();
  await button(page, 'Leave').click();
  await expect(heading(page, 'No event yet')).toBeVisible();
});

test('two tabs play one Risk Bag match @long', async ({ page, context }) => {
  await page.goto('board/');
  await leaveMatch(page, TURN);
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto('riskbag/');
  for (const [at, tab] of [page, other].entries()) {
    await expect(heading(tab, `Player ${at + 1}’s turn`)).toBeVisible();
    await expect(tab.locator('[aria-busy=false]')).toBeVisible();
    await button(tab, 'Pass').click();
  }
  await expect(heading(page, 'Player 1’s offers')).toBeVisible();
  await other.reload();
  await expect(heading(other, 'Player 1’s offers')).toBeVisible();
});
