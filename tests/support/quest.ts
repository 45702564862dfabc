import { field, openTab } from './admin';
import { button, expect } from './app';

export const savings = (page) => page.getByRole('region', { name: 'Savings', exact: true });
export const dialog = (page, name) => page.getByRole('dialog', { name });
/** The button for a small save, such as '€2'. */
export const boost = (page, amount) =>
  page.getByRole('button', { name: new RegExp(`^(Save|Pledge) ${amount} for`) });

/** From the first step. Without a `balance` it starts the demo. */
export async function startQuest(page, balance?) {
  await button(page, 'Next').click();
  if (balance !== undefined) {
    await page.getByRole('radio', { name: 'My savings' }).check();
    await field(page, 'Your savings today').fill(balance);
  }
  await button(page, 'Next').click();
  await button(page, 'Start the quest').click();
  await expect(savings(page)).toBeVisible();
}

export async function typeAmount(page, opener, typed) {
  if (opener) await button(page, opener).click();
  await field(page, 'Amount').fill(typed);
  await page.keyboard.press('Enter');
}

export async function pickStatement(page, bank) {
  await openTab(page, 'Portfolio');
  await field(page, 'Import statement').setInputFiles(`tests/cases/bank/${bank}.csv`);
}
