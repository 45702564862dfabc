import { exported, field, listed, openTab, upload } from '../support/admin';
import { button, expect, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { dialog, pickStatement, savings, startQuest, typeAmount } from '../support/quest';

test.use({ viewport: { width: 360, height: 640 }, timezoneId: 'UTC' });

const notice = (page) => page.getByRole('navigation').getByRole('status');
const accounts = (page) => page.getByRole('region', { name: 'Accounts' });
const answer = (page, amount, name) =>
  page.getByRole('group', { name: amount }).getByRole('radio', { name });

async function comeBackOn(page, day) {
  await page.clock.setSystemTime(new Date(`2026-12-${day}T12:00Z`));
  await page.reload();
  await button(page, 'Onward').click();
  await openTab(page, 'Portfolio');
}

/** Opens Portfolio with €1,000, on 1 December. */
async function startSaving(page) {
  await page.clock.install({ time: new Date('2026-12-01T11:58Z') });
  await page.goto('quest/');
  await startQuest(page, '1000');
  await openTab(page, 'Portfolio');
}

test('each match is shown, asked about and can be changed @long', async ({ page }) => {
  await startSaving(page);
  await openTab(page, 'Game');
  await typeAmount(page, 'Any amount', '6,50');
  await expect(savings(page)).toContainText('€1,006.50');
  await comeBackOn(page, '14');
  await typeAmount(page, 'Put aside', '25');
  await expect(accounts(page)).toContainText('€1,025.00');

  const file = 'Date,Amount,Balance\n2026-12-02,10,1010\n2026-12-07,25,1035';
  await upload(page, 'Import statement', file);
  await expect(listed(page, 'Logged amounts')).toHaveText([
    /€25.00 put aside on 14 Dec 2026\s+Looks like\s+the bank’s\s+€25.00 on 7 Dec 2026/,
    /€6.50 pledged on 1 Dec 2026/
  ]);
  await expect(button(page, 'Import')).toBeDisabled();
  await answer(page, '€25.00', 'Yes').check();
  await expect(dialog(page, 'Import statement')).toContainText('€1,035.00 after the import');
  await expectAccessible(page);
  await button(page, 'Import').click();

  await button(page, 'I moved it').click();
  await expect(button(page, 'Confirm')).toBeDisabled();
  await answer(page, '€6.50', 'Yes').check();
  await button(page, 'Confirm').click();
  await expect(accounts(page)).toContainText(/Savings account\s+€1,035.00/);

  await button(page, 'Check what is counted').click();
  await answer(page, '€25.00', 'No').check();
  await button(page, 'Confirm').click();
  await page.reload();
  await openTab(page, 'Portfolio');
  await expect(accounts(page)).toContainText(
    /€1,060.00.*Balance on 7 Dec 2026\s*€1,035.00.*Logged since\s*\+€25.00/s
  );

  await typeAmount(page, 'Put aside', '10');
  await expect(page.getByRole('alert')).toContainText('already shows +€10.00 on 2 Dec 2026');
  await button(page, 'Yes, the same').click();
  await expect(accounts(page)).toContainText('€1,060.00');
  await typeAmount(page, 'Put aside', '10');
  await button(page, 'No, add it').click();
  await expect(accounts(page)).toContainText('€1,070.00');
});

test('a switch goes back when storage is full, and silent storage is named @long', async ({
  page
}) => {
  await startSaving(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.getByRole('switch').first().click();
  await expect(notice(page)).toContainText('storage is full');
  await expect(page.getByRole('switch').first()).not.toBeChecked();

  await page.evaluate(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
      const request = open.call(this, name, version);
      request.addEventListener = () => undefined;
      return request;
    };
  });
  await typeAmount(page, 'Put aside', '5');
  await page.clock.runFor(9000);
  await expect(page.getByRole('alert')).toHaveText(/stopped answering. Nothing was changed/);
  await expect(field(page, 'Amount')).toHaveValue('5');
});

test('an unknown layout is mapped once, and then read by itself @long', async ({ page }) => {
  await startSaving(page);
  await comeBackOn(page, '20');
  const header = 'Dia;Descrição;Disponível;Montante (EUR)';
  await upload(page, 'Import statement', `${header}\n14-12-2026;<b>Reforço</b>;1.250,00;250,00`);
  await expect(listed(page, 'Columns').nth(1)).toContainText('<b>Reforço</b>');
  await field(page, 'Montante (EUR)').selectOption('Amount');
  await expect(field(page, 'Disponível')).toHaveValue('');
  await field(page, 'Disponível').selectOption('Balance');
  await expectAccessible(page);
  await button(page, 'Use these columns').click();
  await expect(dialog(page, 'Import statement')).toContainText('€1,250.00 after the import');
  await button(page, 'Import').click();
  await expect(accounts(page)).toContainText('€1,250.00');
  const backup = await exported(page, 'Make a backup');
  expect(backup).not.toMatch(/Refor|Montante/);

  await page.reload();
  await openTab(page, 'Portfolio');
  await upload(page, 'Import statement', `${header}\n17-12-2026;Levantamento;muito;-40,50`);
  await expect(page.getByRole('alert')).toHaveText('Row 2: “muito” is not an amount.');
  await button(page, 'Read the file another way').click();
  await expect(listed(page, 'Columns')).toHaveCount(4);
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog', { includeHidden: true })).toHaveCount(0);

  await upload(page, 'Import statement', `${header}\n17-12-2026;Levantamento;1.209,50;-40,50`);
  await button(page, 'Import').click();
  await expect(accounts(page)).toContainText('€1,209.50');

  await pickStatement(page, 'comdirect-two-accounts');
  await page.getByRole('button', { name: 'Tagesgeld PLUS-Konto' }).click();
  await page.getByRole('radio', { name: 'The file’s: €5,100.00' }).check();
  await button(page, 'Import').click();
  await expect(accounts(page)).toContainText('€5,100.00');
});

test.describe('in Brazil', () => {
  test.use({ locale: 'en-BR' });

  test('a ledger starts in reais, keeps them, and refuses a statement in euros', async ({
    page
  }) => {
    await page.goto('quest/');
    await startQuest(page, '1.234,56');
    await page.reload();
    await expect(savings(page)).toContainText('R$1,234.56');
    await pickStatement(page, 'sparkasse');
    await expect(page.getByRole('alert')).toContainText('is in “EUR”, but your ledger is in BRL');
  });
});
