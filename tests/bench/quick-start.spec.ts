import { openRound } from '$lib/thrifty/rules/game';
import { reachFor } from '$lib/thrifty/rules/field';
import { newSetup } from '$lib/thrifty/rules/setup';
import { button, expect, quitGame, test } from '../support/app';
import { quantile, report } from './figures';

/** A seed whose first drop lands on a catcher that stands still. */
function seedOverhead(assist) {
  for (let seed = 1; ; seed++) {
    const round = openRound(newSetup(seed, { assist }), 0);
    const [first] = round.drops;
    if (Math.abs(first.x - round.catcherX) < reachFor(round, first)) return seed;
  }
}

/** From the press on Play to the frame in which the page shows the budget spent. */
function timeFirstCatch() {
  let pressedAt;
  addEventListener('click', (event) => (pressedAt = event.timeStamp), true);
  self.firstCatch = new Promise((resolve) => {
    new MutationObserver(() => {
      const budget = document.querySelector('[role="meter"][aria-label="Budget"]');
      if (budget && budget.ariaValueNow !== budget.ariaValueMax)
        requestAnimationFrame(() => resolve(performance.now() - pressedAt));
    }).observe(document, { subtree: true, attributes: true });
  });
}

for (const assist of [false, true]) {
  test(`the first catch${assist ? ', with Assist' : ''}`, async ({ page }) => {
    await page.addInitScript(timeFirstCatch);
    await page.addInitScript(
      (assist) => localStorage.setItem('thrifty.preferences.1', JSON.stringify({ assist })),
      assist
    );
    const times = [];
    for (let game = 0; game < 5; game++) {
      await page.goto(`./?seed=${seedOverhead(assist)}`);
      await button(page, 'Play').click();
      times.push(await page.evaluate(() => self.firstCatch));
      await expect(page.getByRole('timer')).toContainText(assist ? /3\d/ : /2\d/);
      await button(page, 'Pause').click();
      await quitGame(page);
    }
    report(
      `Play to the first catch${assist ? ', with Assist' : ''}, median of 5`,
      quantile(times, 0.5),
      'ms',
      3000
    );
    report('  slowest', Math.max(...times), 'ms', 3000);
  });
}
