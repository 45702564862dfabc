import { test as base, expect } from '@playwright/test';
import { spaceOutPresses } from './presses';
import { released } from './released';
import { startSite } from './site';

export { expect };

/** Collects what must never happen: page errors, CSP reports and requests to another origin. */
export function watchForFaults(context, faults) {
  context.on('weberror', (fault) => faults.push(fault.error().stack ?? String(fault.error())));
  context.on('console', (message) => {
    if (/Content Security Policy/.test(message.text())) faults.push(message.text());
  });
  context.on('request', (request) => {
    const isOurs = /^(blob:|data:|http:\/\/(127\.0\.0\.1|plain\.test)[:/])/.test(request.url());
    if (!isOurs) faults.push(`A request left the app: ${request.url()}`);
  });
}

export const test = base.extend({
  /** Serves release 0.1.0 in place of this build. The first use builds it, which takes minutes. */
  isRelease: [false, { option: true }],
  site: [
    async ({ isRelease }, use) => {
      const site = await startSite(isRelease ? { folder: released().site } : {});
      await use(site);
      site.stop();
    },
    { timeout: 600_000 }
  ],
  baseURL: ({ site }, use) => use(site.url),
  /** For tests of double presses, which must stop the page's clock to be sure of making one. */
  hasDoublePresses: [false, { option: true }],
  context: async ({ context, hasDoublePresses }, use) => {
    if (!hasDoublePresses) await spaceOutPresses(context);
    await use(context);
  },
  faults: [
    async ({ context }, use) => {
      const faults = [];
      watchForFaults(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true }
  ]
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const screenOf = (page) => page.locator('[data-screen]').getAttribute('data-screen');
export const expectScreen = (page, name, options?) =>
  expect(page.locator('[data-screen]')).toHaveAttribute('data-screen', name, options);
export const scoreRows = (page) => page.getByRole('list', { name: 'Scores' }).getByRole('listitem');

/** Lets the game run out, doing `act` meanwhile. A busy machine may stall it, so pauses are resumed. */
export async function playOut(page, act = () => page.waitForTimeout(100)) {
  while (['play', 'round'].includes(await screenOf(page))) {
    const resume = page.getByRole('button', { name: /^(Resume|Fortsetzen|Continuar)$/ });
    if (await resume.isVisible()) await resume.click();
    await act();
  }
  await expectScreen(page, 'over');
}

export async function playGame(page) {
  await button(page, 'Play').click();
  await expect(page.locator('[data-screen]')).not.toHaveAttribute('data-screen', /title|board/);
  await playOut(page);
}

/** From the pause screen, which does not ask while the app's later parts are still loading. */
export async function quitGame(page) {
  await button(page, 'Quit this game').click();
  const answer = button(page, 'Quit');
  await expect(answer.or(page.locator('[data-screen=title]'))).toBeVisible();
  if (await answer.isVisible()) await answer.click();
}

export async function saveName(page, name) {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Save').click();
  await expectScreen(page, 'board');
}

/** All the rows of one table in the app's database. */
export function readTable(page, table) {
  return page.evaluate(async (table) => {
    const answer = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    if (!(await indexedDB.databases()).some(({ name }) => name === 'thrifty')) return [];
    const database = await answer(indexedDB.open('thrifty'));
    const rows = await answer(database.transaction(table).objectStore(table).getAll());
    database.close();
    return rows;
  }, table);
}

/** The rows of a table, once every run that has ended is in the database. */
export async function readSaved(page, table) {
  const isWaiting = () => Object.keys(localStorage).some((key) => key.includes('outbox'));
  await expect.poll(() => page.evaluate(isWaiting)).toBe(false);
  return readTable(page, table);
}

/** Leaves runs in the outbox, from where the app stores them on its next start. */
export function leaveInOutbox(page, records) {
  return page.evaluate((records) => {
    for (const record of records) {
      localStorage.setItem(`thrifty.outbox.1.${record.run.id}.0`, JSON.stringify(record));
    }
  }, records);
}

/** Chooses something from the title's menu. */
export async function fromMenu(page, name) {
  await button(page, 'Menu').click();
  await button(page, name)
    .or(page.getByRole('link', { name, exact: true }))
    .click();
}

/** Chooses a mode or another game from More games. */
export async function fromMoreGames(page, name) {
  await button(page, 'More games').click();
  await button(page, name)
    .or(page.getByRole('link', { name, exact: true }))
    .click();
}
