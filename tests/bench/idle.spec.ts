import { setTimeout as sleep } from 'node:timers/promises';
import { button, expect, test } from '../support/app';
import { startQuest } from '../support/quest';
import { drawn, leaveMatch, matchOf } from '../support/riskbag';
import { onBothBuilds } from './both-builds';
import { browserClock, threadClock } from './cpu';
import { report } from './figures';

const [SETTLE_MS, MEASURE_MS] = [4000, 10_000];
/** A screen is at rest once its last sound has ended and the browser has tidied up after loading. */
const REST_MS = 8000;

test.use({ viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2 });

/** A headless page is never hidden. This tells it that it is, but the browser would still give it frames. */
const hide = (page) =>
  page.evaluate(() => {
    Object.defineProperties(document, {
      hidden: { value: true },
      visibilityState: { value: 'hidden' }
    });
    document.dispatchEvent(new Event('visibilitychange'));
  });

const play = (page) => button(page, 'Play').click();
const quest = async (page) => {
  await page.goto('quest/');
  await startQuest(page, '');
};

/** A threat is in the hand and the first match's lesson is showing, so the table is at its busiest. */
const waitingTable = async (page) => {
  await page.goto('board/');
  const match = matchOf([{}, { bot: 'careful' }, { bot: 'bold' }], { version: 2 });
  await leaveMatch(page, drawn(match, 'short'));
  await page.goto('riskbag/');
  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
};

const SCREENS = {
  'An empty page': (page) => page.goto('about:blank'),
  Title: () => undefined,
  Board: (page) => page.getByRole('link', { name: 'Leaderboard' }).click(),
  Pause: (page) => play(page).then(() => button(page, 'Pause').click()),
  'A game, hidden': (page) =>
    play(page)
      .then(() => sleep(1000))
      .then(() => hide(page)),
  'Risk Bag, waiting for a move (target 20)': waitingTable,
  'Savings Quest’s fight, just touched': quest,
  'Savings Quest’s fight, left alone': (page) => quest(page).then(() => sleep(15_000)),
  'Savings Quest, hidden': (page) => quest(page).then(() => hide(page))
};

for (const [name, show] of Object.entries(SCREENS)) {
  const isAtRest = ['Title', 'Board', 'Pause'].includes(name);
  (isAtRest ? onBothBuilds : test)(name, async ({ page, browser }) => {
    await page.goto('./');
    await expect(page.getByText('Ready offline')).toBeVisible();
    await show(page);
    const [threadMs, browserMs] = [await threadClock(page), await browserClock(browser)];
    await sleep(isAtRest ? REST_MS : SETTLE_MS);
    const before = [await threadMs(), await browserMs()];
    await sleep(MEASURE_MS);
    report(
      `${name}: page thread`,
      ((await threadMs()) - before[0]) / (MEASURE_MS / 1000),
      'ms a second'
    );
    report(
      '  whole browser',
      ((await browserMs()) - before[1]) / (MEASURE_MS / 1000),
      'ms a second'
    );
  });
}
