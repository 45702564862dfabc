import { enter, join, openTab, startBooth } from '../support/admin';
import { button, expect, expectScreen, fromMoreGames, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith } from '../support/events';
import { weighDownloads } from '../support/first-load';
import { addParts, fixSeed, liveYear, region } from '../support/life';
import { boost, dialog, savings, startQuest } from '../support/quest';

test.use({ viewport: { width: 360, height: 640 } });

test('a whole life at a themed booth, in under 90 kB, is forgotten afterwards @long', async ({
  page
}) => {
  test.slow();
  await page.clock.install();
  await page.goto('quest/');
  await startQuest(page, '777');
  await join(page, eventWith({ publicAddress: 'https://fair.example/play' }));
  await openTab(page, 'Colours');
  await page.getByRole('radio', { name: 'Cooperative bank' }).check();
  await openTab(page, 'Product links');
  await enter(page, 'ETF link', 'bank.example/etf');
  await startBooth(page);

  await page.goto('board/');
  await fixSeed(page, 3);
  const weigh = weighDownloads(page, 'quest');
  await page.goto('quest/');
  await button(page, 'Next').click();
  await expect(page.getByText('pretend money to save')).toBeVisible();
  await expect(page.getByText('My savings')).toBeHidden();
  await button(page, 'Back').click();
  await startQuest(page);

  await addParts(page, 'Emergency fund', 3);
  await addParts(page, 'ETF', 2);
  await expect(page.getByRole('status', { name: 'Living' })).toHaveText('€75');
  await expect(button(page, 'Live a year at 18')).toBeInViewport({ ratio: 1 });
  const titles = [await liveYear(page, 18, () => expectAccessible(page))];
  await expectAccessible(page);
  for (let age = 19; age < 30; age++) titles.push(await liveYear(page, age));
  expect(new Set(titles).size).toBe(12);
  expect(titles).toEqual(expect.arrayContaining(['Your laptop dies', 'The market crashes']));
  await expect(region(page, 'Your life')).toContainText(
    /\d+ points.*This life: €[\d,]+.*Had you started at 25: €[\d,]+, \d+\sjoy, \d+\spoints.*mattered most.*not advice/s
  );
  await expectAccessible(page);

  await openTab(page, 'Portfolio');
  await expect(page.getByText(/my savings|Import|backup/)).toHaveCount(0);
  expect(weigh()).toBeGreaterThan(20_000);
  expect(weigh()).toBeLessThanOrEqual(90_000);
  await expect(button(page, 'ETF offer')).toHaveCSS('background-color', 'rgb(10, 102, 184)');
  await button(page, 'ETF offer').click();
  await expect(
    page.getByRole('img', { name: 'QR code for https://bank.example/etf' })
  ).toBeVisible();
  await button(page, 'Close').click();

  await openTab(page, 'Game');
  await page.getByRole('button', { name: /a month to My savings/ }).click();
  await expect(
    page.getByRole('img', { name: /for https:\/\/fair.example\/play\/quest\/#monthly=\d+$/ })
  ).toBeVisible();
  await page.clock.fastForward(51_000);
  await expect(page.getByText('Still there?')).toBeVisible();
  await page.clock.fastForward(11_000);
  await expectScreen(page, 'title');
  await fromMoreGames(page, 'Savings Quest');
  await expect(page.getByText('Step 1 of 3')).toBeVisible();
});

test('a life outlasts a double tap and a reload, and its plan goes to My savings @long', async ({
  page
}) => {
  test.slow();
  await fixSeed(page, 3);
  await page.goto('quest/');
  await startQuest(page);
  await boost(page, '€5').click();
  await expect(region(page, 'Save a little')).toContainText(
    /Current account €245.00.*Emergency fund €5.00/s
  );
  await addParts(page, 'Emergency fund', 5);
  await button(page, 'Live a year at 18').evaluate((live) => [live.click(), live.click()]);
  await expect(savings(page)).toHaveText('€909.19');
  expect(await page.getByText('That was a double tap').count()).toBe(0);
  await page.reload();
  await expect(savings(page)).toHaveText('€909.19');
  await page.getByRole('button', { name: /^Go for it/ }).click();
  await expect(savings(page)).toHaveText('€609.19');
  await button(page, 'Turn 19').click();
  for (let age = 19; age < 30; age++) await liveYear(page, age);

  const carry = page.getByRole('button', { name: /a month to My savings/ });
  const [monthly] = /€\d+/.exec(await carry.innerText());
  await carry.click();
  await startQuest(page, '20');
  await expect(page.getByRole('slider', { name: 'Each month' })).toHaveAttribute(
    'aria-valuetext',
    monthly
  );
  await expect(savings(page)).toContainText(/^€20.00/);

  await openTab(page, 'Portfolio');
  await button(page, 'Switch to the demo bank').click();
  await button(page, 'Live another life').click();
  await expect(button(page, 'Live a year at 18')).toBeVisible();
  await expect(savings(page)).toHaveText('€0.00');
});

test('a link starts My savings with its plan, and asks before it changes one', async ({ page }) => {
  await page.goto('quest/#monthly=130');
  await startQuest(page, '');
  await expect(page.getByRole('slider', { name: 'Each month' })).toHaveAttribute(
    'aria-valuetext',
    '€130'
  );
  await page.goto('board/');
  await page.goto('quest/#monthly=40');
  await button(dialog(page, 'Change your plan?'), 'Use €40').click();
  await expect(page.getByRole('slider', { name: 'Each month' })).toHaveAttribute(
    'aria-valuetext',
    '€40'
  );
  await expect(page).toHaveURL(/quest\/$/);
});
