import { exported, field, listed, openTab, upload } from '../support/admin';
import { button, expect, fromMoreGames, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { startDevice } from '../support/device';
import { switchTo } from '../support/languages';
import { boost, dialog, pickStatement, savings, startQuest, typeAmount } from '../support/quest';

test.use({ viewport: { width: 360, height: 640 } });

const notice = (page) => page.getByRole('navigation').getByRole('status');
const DAY_MS = 86_400_000;

test('offline, from onboarding through a milestone and an import to a restart @long', async ({
  site,
  faults
}, info) => {
  let { context, page } = await startDevice(info.outputPath('profile'), faults);
  await page.goto(site.url);
  await expect(page.getByText('Ready offline')).toBeVisible();
  site.stop();
  const sent = [];
  context.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  await fromMoreGames(page, 'Savings Quest');
  await startQuest(page, '');

  await typeAmount(page, 'Any amount', '€ 9,50');
  await expect(savings(page)).toContainText('€9.50');
  await boost(page, '€0.50').click();
  await expect(dialog(page, '€10, with your pledges!')).toContainText('Copper Shield');
  await button(page, 'Onward').click();
  await expect(page.getByRole('img', { name: 'Robin, with Copper Shield' })).toBeVisible();
  await expect(page.getByText('You pledged €10.00.')).toBeVisible();
  await expect(savings(page)).toContainText('€0.00 in the bank + €10.00 only pledged');

  await pickStatement(page, 'ing');
  await expect(dialog(page, 'Import statement')).toContainText(
    /2 new payments.*€2,734.00 after the import/s
  );
  await button(page, 'Import').click();
  await expect(dialog(page, '€1,000 saved!')).toContainText('Steel Armour');
  await context.close();

  ({ context, page } = await startDevice(info.outputPath('profile'), faults));
  await page.goto(`${site.url}quest/`);
  await expect(savings(page)).toContainText('€2,744.00');
  await expect(page.getByRole('img', { name: 'Robin, with Steel Armour' })).toBeVisible();
  await pickStatement(page, 'ing');
  await expect(page.getByText('There is nothing new in this statement.')).toBeVisible();
  await button(page, 'Close').click();
  const backup = await exported(page, 'Make a backup');
  expect(backup).not.toMatch(/Beispiel|DE00|Bonus/);

  await button(page, 'Erase my savings data').click();
  await button(page, 'Erase').click();
  await expect(page.getByText('Step 1 of 3')).toBeVisible();
  await page.reload();
  await button(page, 'Next').click();
  await upload(page, 'Restore a backup', backup);
  await button(page, 'Restore').click();
  await expect(notice(page)).toContainText('Backup restored. It holds €2,744.00.');
  await expect(savings(page)).toContainText('€2,744.00');
  expect(sent).toEqual([]);
  await context.close();
});

test('bad input changes nothing and says why, and demo money stays apart @long', async ({
  page
}) => {
  await page.goto('quest/');
  await expect(page.getByRole('radio', { name: 'Kai' })).toBeVisible();
  await expectAccessible(page);
  await startQuest(page);
  await boost(page, '€2').evaluate((save) => [save.click(), save.click()]);
  await expect(notice(page)).toContainText('double tap');
  await expect(savings(page)).toContainText(/^€2.00/);
  await typeAmount(page, 'Any amount', '1.234');
  await button(page, '€1,234.00').click();
  await expect(page.getByText('The demo current account has only €248.00.')).toBeVisible();
  await typeAmount(page, null, '1.234');
  await button(page, '€1.23').click();
  await expect(savings(page)).toContainText(/^€3.23/);
  await button(page, 'Undo').click();
  await expect(savings(page)).toContainText(/^€2.00/);
  await expectAccessible(page);

  await openTab(page, 'Portfolio');
  await button(page, 'Switch to my savings').click();
  await startQuest(page, '7');
  await expect(savings(page)).toContainText(/^€7.00/);
  await openTab(page, 'Portfolio');
  await upload(page, 'Import statement', 'Dear diary');
  await expect(page.getByRole('alert')).toContainText('not a CSV bank statement');
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog', { includeHidden: true })).toHaveCount(0);
  await upload(page, 'Import statement', 'Date,Amount\n01/02/2025,2.50');
  await button(page, '1 Feb 2025').click();
  await page.getByRole('radio', { name: 'The file’s' }).check();
  await page.getByLabel('The file has no balance').fill('8,50');
  await button(page, 'Use this balance').click();
  await button(page, 'Import').click();
  await expect(listed(page, 'Ledger')).toHaveText([
    /Statement of 1 payment.*\+€1.50/s,
    /Balance set/
  ]);
  await expectAccessible(page);

  const other = await page.context().newPage();
  await other.goto('quest/');
  await openTab(other, 'Portfolio');
  await typeAmount(other, 'Put aside', '4');
  await expect(listed(page, 'Ledger')).toHaveCount(3);
  await other.close();
  await upload(page, 'Import statement', 'Date,Amount,Balance\n2025-03-01,4.25,12.75');
  await expect(dialog(page, 'Import statement')).toContainText('will show €16.75');
  await page.getByRole('radio', { name: 'Yes' }).check();
  await button(page, 'Import').click();
  await expect(page.getByRole('region', { name: 'Accounts' })).toContainText('€12.75');

  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await typeAmount(page, 'Put aside', '1');
  await expect(page.getByRole('alert')).toHaveText(/storage is full. Nothing was changed/);
  await button(page, 'Close').click();
  await expect(listed(page, 'Ledger')).toHaveCount(4);
  await button(page, 'Switch to the demo bank').click();
  await expect(savings(page)).toContainText(/^€2.00/);
});

test('Back in onboarding keeps the typed balance', async ({ page }) => {
  await page.goto('quest/');
  await button(page, 'Next').click();
  await page.getByRole('radio', { name: 'My savings' }).check();
  await field(page, 'Your savings today').fill('1234,50');
  for (const name of ['Next', 'Back', 'Back', 'Next']) await button(page, name).click();
  await expect(field(page, 'Your savings today')).toHaveValue('1234,50');
  for (const name of ['Next', 'Start the quest']) await button(page, name).click();
  await expect(savings(page)).toContainText('€1,234.50');
});

test('time spent on Portfolio is not time away @long', async ({ page }) => {
  await page.clock.install();
  await page.goto('quest/');
  await startQuest(page, '7');
  await openTab(page, 'Portfolio');
  await page.clock.runFor(15 * 60_000);
  await openTab(page, 'Game');
  await expect(page.getByText(/^Bosses [1-9]/)).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('an import says so if its reader cannot be loaded, and works after a reload', async ({
  page
}) => {
  await page.goto('quest/');
  await startQuest(page, '7');
  await page.route('**/*.js', (route) => route.abort());
  await pickStatement(page, 'ing');
  await expect(page.getByRole('alert').filter({ hasText: 'statement reader' })).toContainText(
    'could not load'
  );

  await page.unrouteAll();
  await page.reload();
  await pickStatement(page, 'ing');
  await expect(dialog(page, 'Import statement')).toContainText('2 new payments');
});

test('the curve is live, a lesson gives XP, and hidden time is summed up @long', async ({
  page
}) => {
  await page.clock.install({ time: new Date('2027-01-15T12:00Z') });
  await page.goto('quest/');
  await startQuest(page);
  await field(page, 'Yearly rate').fill('0');
  await field(page, 'Each month').press('End');
  await expect(
    page.getByRole('heading', { name: '€100,000 by Mar 2031 4 years and 2 months to go' })
  ).toBeVisible();
  const plot = page.locator('.plot');
  await plot.click({ position: { x: (await plot.boundingBox()).width / 2, y: 60 } });
  await expect(field(page, 'Read the curve')).toHaveAttribute(
    'aria-valuetext',
    /Feb 2029: €50,000/
  );
  await page.getByText('The curve as a table').click();
  await expect(page.getByRole('row', { name: 'Jan 2028' })).toHaveText(/€24,000\s*€0\s*€24,000/);
  await field(page, 'Read the curve').press('End');
  await expect(field(page, 'Read the curve')).toHaveAttribute('aria-valuetext', /^Mar 2031/);
  await field(page, 'Each month').press('Home');
  await expect(
    page.getByRole('heading', { name: 'Save each month to reach €100,000' })
  ).toBeVisible();

  await openTab(page, 'Learn');
  const lesson = page.getByRole('article', { name: 'Compound interest' });
  await expect(lesson).toBeVisible();
  await expectAccessible(page);
  for (let slide = 0; slide < 6; slide++) await page.clock.fastForward(7000);
  await button(lesson, 'Early savings are free of tax').click();
  await expect(lesson).toContainText('Not quite.');
  await expect(lesson.getByRole('status')).toHaveText('Answer to earn XP');
  await button(lesson, 'Interest earns interest for longer').click();
  await expect(lesson.getByRole('status')).toHaveText(/You reached mastery \d/);
  await button(lesson, 'Watch again').click();
  await expect(lesson).toContainText('Interest is what a bank pays you');
  for (let slide = 0; slide < 6; slide++) await button(lesson, 'Next').click();
  await expect(button(lesson, 'Early savings are free of tax')).toBeInViewport();
  await button(lesson, 'Next lesson').click();
  await expect(page.getByRole('article', { name: 'Pay yourself first' })).toBeInViewport({
    ratio: 0.99
  });

  await openTab(page, 'Game');
  const show = (state) =>
    page.evaluate((state) => {
      for (const [name, value] of Object.entries({
        visibilityState: state,
        hidden: state === 'hidden'
      }))
        Object.defineProperty(document, name, { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, state);
  const fight = () =>
    page.getByRole('region', { name: 'The fight' }).locator('.plates').innerHTML();
  await show('hidden');
  const before = await fight();
  await page.clock.runFor(10_000);
  expect(await fight()).toBe(before);
  await page.clock.fastForward(8 * DAY_MS);
  await show('visible');
  await expect(dialog(page, 'Away for 8 days')).toContainText(
    /You won [\d,]+ fights.*companions joined you.*Momentum is down to 25%/s
  );
  await button(page, 'Onward').click();
  await boost(page, '€1').click();
  await expect(page.getByText('Momentum 100%')).toBeVisible();
});

test('Back goes through the first steps one at a time, and then leaves', async ({ page }) => {
  await page.goto('./');
  await fromMoreGames(page, 'Savings Quest');
  await button(page, 'Next').click();
  await expect(page.getByText('Step 2 of 3')).toBeVisible();
  await button(page, 'Next').click();
  for (const step of [3, 2, 1]) {
    await expect(page.getByText(`Step ${step} of 3`)).toBeVisible();
    await page.evaluate(() => new Promise((done) => setTimeout(done, 50)));
    await page.goBack();
  }
  await expect(button(page, 'Play')).toBeVisible();
});

test('R$ 0,50 stays on one line of its button', async ({ page }) => {
  await page.goto('quest/');
  await button(page, 'Next').click();
  await page.getByRole('combobox', { name: 'Currency' }).selectOption('BRL');
  await button(page, 'Next').click();
  await button(page, 'Start the quest').click();
  await switchTo(page, 'pt-BR');
  const lines = await page.getByRole('button', { name: /R\$\s0,50/ }).evaluate((save) => {
    const range = new Range();
    range.selectNode([...save.childNodes].find((node) => node.textContent.includes('0,50')));
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
  });
  expect(lines).toBe(1);
});
