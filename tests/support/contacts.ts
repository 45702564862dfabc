import { button } from './app';

/** At game over: fills in the form for a contact, and agrees to its first use. It is left open. */
export async function typeContact(page, contact) {
  await page.getByRole('button', { name: 'Leave a contact' }).click();
  const form = page.getByRole('dialog', { name: 'Your details' });
  await form.waitFor();
  // An event that asks for age groups has a list in place of the two answers.
  const groups = form.getByRole('combobox');
  if (await groups.count()) await groups.selectOption('16 or older, not saying more');
  else await form.getByRole('radio', { name: '16 or older' }).check();
  await form.getByRole('textbox').fill(contact);
  await form.getByRole('switch').first().check();
  return form;
}

export async function leaveContact(page, contact) {
  await button(await typeContact(page, contact), 'Done').click();
}
