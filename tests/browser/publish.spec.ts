import { cpSync, readFileSync } from 'node:fs';
import { enter, field, join, openTab, playAtOnce } from '../support/admin';
import { button, expect, saveName, test as base } from '../support/app';
import { expectAccessible } from '../support/axe';
import { startDevice } from '../support/device';
import { eventWith, prizeWith } from '../support/events';
import { logoFile } from '../support/logos';
import { downloadSite, startPlainHost } from '../support/published';
import { siteFiles, withLogo } from '../support/site-files';
import { tapStageMessages } from '../support/stepper';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, info) => {
    const host = await startPlainHost(info.outputPath('host'));
    await use(host);
    host.stop();
  }
});

const see = (page, text) =>
  expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
const title = (page, name) => page.getByRole('heading', { level: 1, name });
const fair = (brand = {}, settings = {}) =>
  withLogo(eventWith({ prize: prizeWith(), ...settings }, { title: 'Pocket Money', ...brand }));

async function playAs(page, name) {
  await playAtOnce(page);
  await saveName(page, name);
  await button(page, 'Home').click();
}

async function expectBoard(page, address, text) {
  await page.goto(`${address}board/`);
  await see(page, text);
}

/** The name of all that the host's pages have stored in this browser. */
const storedNames = (page) =>
  page.evaluate(async () => [
    ...Object.keys(localStorage).filter((key) => key !== 'thrifty-copies.1'),
    ...(await indexedDB.databases()).map(({ name }) => name),
    ...(await caches.keys())
  ]);

/** What the browser tells installed apps apart by. */
async function appId(page) {
  const session = await page.context().newCDPSession(page);
  return (await session.send('Page.getAppManifest')).manifest.id;
}

const step = (page, name) => button(page.getByRole('navigation'), name).click();

async function renameGame(page, name) {
  await openTab(page, 'Logo');
  await enter(page, 'Game’s name', name);
}

async function setUpEvent(page) {
  await page.goto('admin/');
  await field(page, 'New event’s name').fill('Winter Fair');
  await button(page, 'Create event').click();
  await page.getByRole('radio', { name: /flat/i }).check();
  await step(page, 'Logo');
  await field(page, 'Choose a logo').setInputFiles(await logoFile(page, 'vector'));
  await expect(button(page, 'Remove: Choose a logo')).toBeVisible();
  await enter(page, 'Game’s name', 'Pocket Money');
  await step(page, 'Prize');
  await enter(page, 'Prize’s name', 'A bicycle');
  await step(page, 'Publish');
  await button(page, 'Finish the set-up').click();
}

async function carryOn(page, address) {
  await field(page, 'Public address').fill(address);
  const opened = page.context().waitForEvent('page');
  await button(page, 'Carry on there').click();
  return opened;
}

test('an event is set up, published, played offline on a new phone, changed, and updates there @long', async ({
  page,
  host,
  faults
}, info) => {
  const address = `${host.url}fairs/winter/`;
  await setUpEvent(page);
  host.upload('fairs/winter', await downloadSite(page));
  await see(page, 'Your site is in');
  await expectAccessible(page);

  const moved = await carryOn(page, address);
  await see(moved, 'this is its lead device');
  await see(page, 'Your event has moved');

  const { context, page: phone } = await startDevice(info.outputPath('phone'), faults);
  await tapStageMessages(phone);
  await phone.goto(address);
  await see(phone, 'Ready offline');
  expect(await appId(phone)).toBe(address);
  const session = await context.newCDPSession(phone);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);

  host.stop();
  await phone.reload();
  await expect(title(phone, 'Pocket Money')).toBeVisible();
  await see(phone, 'This is practice. Play at the booth to win A bicycle.');
  await expect(phone.locator('img[src*="own-logo"]').first()).not.toHaveJSProperty(
    'naturalWidth',
    0
  );
  await see(phone, /furniture|flat/i);
  await playAs(phone, 'Sam');

  await host.restart();
  await renameGame(moved, 'Piggy Bank');
  host.upload('fairs/winter', await downloadSite(moved));
  await phone.evaluate(() => dispatchEvent(new Event('online')));
  await expect(phone).toHaveTitle('Piggy Bank', { timeout: 45_000 });
  await expectBoard(phone, address, 'Sam');
  await phone.goto(`${address}admin/`);
  await see(phone, 'No event yet');
  await see(phone, 'this device has not joined the event');
  await context.close();
});

test.describe('with service workers', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a site at the root and a copy of it below share nothing @long', async ({ page, host }) => {
    const files = await siteFiles(fair());
    const below = `${host.url}b/`;
    host.upload('', files);
    host.upload('b', files);
    await tapStageMessages(page);
    const visit = async (address, name) => {
      await page.goto(address);
      await see(page, 'Ready offline');
      expect(await appId(page)).toBe(address);
      await expectBoard(page, address, 'No scores yet');
      await page.goto(address);
      await playAs(page, name);
      for (const [game, database] of [
        ['riskbag/', 'thrifty-riskbag'],
        ['quest/', 'thrifty-quest']
      ]) {
        await page.goto(address + game);
        await expect
          .poll(() => storedNames(page))
          .toContain(`${database}@${new URL(address).pathname}`);
      }
    };
    await visit(host.url, 'Ann');
    const first = await storedNames(page);
    // The root's service worker answers this, and must leave it to the other site's own 404 page.
    await page.goto(`${below}no/such/page`, { waitUntil: 'commit' });
    await expect(page).toHaveURL(below);
    await visit(below, 'Bob');

    const added = (await storedNames(page)).filter((name) => !first.includes(name));
    expect(first.filter((name) => !/@\/(\.|$)|:\d+\/$/.test(name))).toEqual([]);
    expect(added.filter((name) => !name.includes('/b/'))).toEqual([]);
    host.stop();
    for (const [address, own, other] of [
      [host.url, 'Ann', 'Bob'],
      [below, 'Bob', 'Ann']
    ]) {
      await expectBoard(page, address, own);
      await expect(page.getByText(other, { exact: true })).toHaveCount(0);
    }
  });

  test('an installed site under a sub-path publishes another while offline @long', async ({
    page,
    host
  }) => {
    host.upload('first', await siteFiles(fair()));
    await page.goto(`${host.url}first/`);
    await see(page, 'Ready offline');
    host.stop();
    const next = {
      ...eventWith({ name: 'Spring Fair' }, { title: '<b>"Hi"</b>' }),
      id: 'f'.repeat(24)
    };
    await join(page, next, `${host.url}first/admin/`);
    const files = await downloadSite(page);
    expect(Object.keys(files).join()).not.toContain('own-logo');

    host.upload('second', files);
    await host.restart();
    await page.goto(`${host.url}second/`);
    await see(page, 'Ready offline');
    await expect(title(page, '<b>"Hi"</b>')).toBeVisible();
    await expect(page).toHaveTitle('<b>"Hi"</b>');
  });

  test('a copy that was installed before sites had their own storage keeps its scores @long', async ({
    page,
    host
  }, info) => {
    cpSync('build', info.outputPath('host/old'), { recursive: true });
    host.upload('new', await siteFiles(fair()));
    await tapStageMessages(page);
    await page.goto(`${host.url}old/`);
    await see(page, 'Ready offline');
    await playAs(page, 'Ann');
    // The first release kept no list of copies.
    await page.evaluate(() => localStorage.removeItem('thrifty-copies.1'));
    await expectBoard(page, `${host.url}new/`, 'No scores yet');

    host.upload('old', await siteFiles(fair()));
    await page.goto(`${host.url}old/`);
    await see(page, 'Ready offline');
    await page.evaluate(() => {
      localStorage.removeItem('thrifty-copies.1');
      dispatchEvent(new Event('online'));
    });
    await expect(page).toHaveTitle('Pocket Money', { timeout: 45_000 });
    await expectBoard(page, `${host.url}old/`, 'Ann');
  });
});

test('before any script has run, the first screen is the event’s @long', async ({ page, host }) => {
  const colours = { primary: '#c8102e', deep: '#500010', stage: '#200008', glow: '#ffcc00' };
  host.upload(
    'fair',
    await siteFiles(fair({ colours }, { offers: ['thrifty', 'classic', 'quest'] }))
  );
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.goto(`${host.url}fair/`, { waitUntil: 'commit' });
  await expect(title(page, 'Pocket Money')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(32, 0, 8)');
  await expect(page.locator('body')).not.toContainText(/Thrifty|Cloud9/, { useInnerText: true });

  release();
  await expect(button(page, 'Play')).toBeEnabled();
  await expect(page.getByText('Loading…')).toHaveCount(0);
  await expect(title(page, 'Pocket Money')).toHaveCount(1);
  await button(page, 'More games').click();
  await expect(page.getByRole('link', { name: /Savings Quest/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Risk Bag/ })).toHaveCount(0);
});

test('a visitor whom the first release had put in the event sees its new look @long', async ({
  page,
  host
}) => {
  const old = JSON.parse(readFileSync('tests/stored/local-storage-v1.json', 'utf8'));
  const venue = { ...JSON.parse(old['thrifty.venue.1']), booth: null, isManaged: false };
  host.upload('fair', await siteFiles(fair()));
  await page.goto(`${host.url}elsewhere`);
  await page.evaluate((items) => Object.assign(localStorage, items), {
    ...old,
    'thrifty.venue.1': JSON.stringify(venue)
  });
  await page.goto(`${host.url}fair/`);
  await expect(button(page, 'Play')).toBeEnabled();
  await expect(title(page, 'Pocket Money')).toBeVisible();
  await page.goto(`${host.url}fair/board/`);
  await page.getByText('All time').click();
  await see(page, 'Late');
});

test('the lead moves with its runs as the same device, and only to its own event’s site @long', async ({
  page,
  host
}) => {
  await tapStageMessages(page);
  await join(page, fair());
  await page.goto('./');
  await playAs(page, 'Ann');
  await page.goto('admin/');
  host.upload('other', await siteFiles({ ...fair(), id: 'f'.repeat(24) }));
  host.upload('fair', await downloadSite(page));

  const wrong = await carryOn(page, `${host.url}other/`);
  await see(page, 'was not made for this event');
  await see(wrong, 'No event yet');
  await see(page, 'has changed since your download');

  const moved = await carryOn(page, `${host.url}fair`);
  await see(moved, 'this is its lead device');
  await see(page, 'Your event has moved');
  await moved.reload();
  await openTab(moved, 'Publish');
  await see(moved, 'You are at your site now');
  await field(moved, 'Public address').fill('example.org');
  await expect(button(moved, 'Carry on there')).toBeVisible();
  await expectBoard(moved, `${host.url}fair/`, 'Ann');
  const log = (where, name) =>
    where.evaluate(async (name) => {
      const answer = (request) =>
        new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await answer(indexedDB.open(name));
      return answer(database.transaction('logs').objectStore('logs').get('e'.repeat(24)));
    }, name);
  const [before, after] = [await log(page, 'thrifty'), await log(moved, 'thrifty@/fair/')];
  expect(after.facts.devices).toHaveLength(1);
  expect(after.secret).not.toBe(before.secret);

  await page.reload();
  await openTab(page, 'Publish');
  await see(page, 'Only the lead device can move there');
});

test('a file that cannot be fetched is named, and the next try works @long', async ({ page }) => {
  await join(page, fair());
  await openTab(page, 'Publish');
  await page.route('**/oxanium-license.txt', (route) => route.abort(), { times: 1 });
  await button(page, 'Download site (ZIP)').click();
  await expect(
    page.getByRole('alert').filter({ hasText: 'oxanium-license.txt could not be fetched' })
  ).toBeVisible();
  expect(Object.keys(await downloadSite(page))).toContain('oxanium-license.txt');
});
