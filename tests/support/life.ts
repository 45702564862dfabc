import { button, expect } from './app';

export const region = (page, name) => page.getByRole('region', { name, exact: true });

/** Makes every random id, and so the demo's life, follow from `seed`. */
export const fixSeed = (page, seed) =>
  page.addInitScript((first) => {
    let count = 0;
    crypto.getRandomValues = (words) => words.map((_, at) => (at ? ++count : first));
  }, seed);

export async function addParts(page, pot, parts) {
  for (let part = 0; part < parts; part++) await button(page, `${pot}: more`).click();
}

/** Lives one year with the split as it stands, gives the first answer, and returns the event's title. */
export async function liveYear(page, age, look?) {
  await button(page, `Live a year at ${age}`).click();
  return answerEvent(page, look);
}

export async function answerEvent(page, look?) {
  const event = region(page, 'Life happens');
  const title = await event.getByRole('heading').innerText();
  await look?.('event');
  await event.getByRole('button').first().click();
  await expect(region(page, 'How it went')).toBeVisible();
  await look?.('outcome');
  await region(page, 'How it went').getByRole('button').click();
  await expect(region(page, 'How it went')).toBeHidden();
  while (await button(page, 'Onward').isVisible()) await button(page, 'Onward').click();
  return title;
}
