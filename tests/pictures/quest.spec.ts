// Pictures of Savings Quest. They land in test-results/screens.
import { openTab } from '../support/admin';
import { button, fromMoreGames, test } from '../support/app';
import { addParts, liveYear } from '../support/life';
import { boost, pickStatement, startQuest, typeAmount } from '../support/quest';

for (const [width, height] of [
  [360, 640],
  [844, 390],
  [1180, 820]
]) {
  test(`Savings Quest at ${width}x${height}`, async ({ page }) => {
    test.slow();
    const shoot = async (name, settleMs = 700) => {
      await page.waitForTimeout(settleMs);
      await page.screenshot({ path: `test-results/screens/${width}x${height}-sq-${name}.png` });
    };
    const scroll = (top) =>
      page.getByRole('main').evaluate((main, top) => main.scrollTo(0, top), top);
    await page.setViewportSize({ width, height });
    await page.goto('./');
    await shoot('title', 1500);
    await fromMoreGames(page, 'Savings Quest');
    await shoot('step1', 1300);
    await button(page, 'Next').click();
    await shoot('step2');
    await button(page, 'Next').click();
    await shoot('step3');
    await button(page, 'Start the quest').click();
    await shoot('game', 1800);
    await boost(page, '€5').click();
    await shoot('save', 250);
    await typeAmount(page, 'Any amount', '5');
    await shoot('milestone');
    await button(page, 'Onward').click();
    await addParts(page, 'Emergency fund', 3);
    await addParts(page, 'ETF', 2);
    await liveYear(page, 18, (moment) => shoot(moment, 1300));
    for (let age = 19; age < 30; age++) await liveYear(page, age);
    await shoot('ending', 1300);
    await scroll(520);
    await shoot('curve');
    await scroll(5000);
    await shoot('milestones');
    await openTab(page, 'Learn');
    await shoot('lesson', 1500);
    await shoot('bars', 21_000);
    await openTab(page, 'Portfolio');
    await shoot('demo');
    await button(page, 'Switch to my savings').click();
    await page.getByRole('radio', { name: 'Amara' }).check();
    await startQuest(page, '12.000,00');
    await boost(page, '€2').click();
    await shoot('own', 2000);
    await pickStatement(page, 'volksbank');
    await shoot('import');
    await button(page, 'Import').click();
    await shoot('portfolio');
    await scroll(5000);
    await shoot('data');
  });
}
