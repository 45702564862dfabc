import { readEventFile } from '$lib/thrifty/record/files';
import {
  backupOfRuns,
  enterPin,
  exported,
  importBackup,
  openTab,
  join,
  setPin,
  toggle
} from '../support/admin';
import { button, expect, leaveInOutbox, readTable, scoreRows, test } from '../support/app';
import { eventWith } from '../support/events';
import { launchOptions } from '../support/launch';
import { botRecord } from '../support/records';

// Playwright turns the back/forward cache off, and real browsers have it on.
test.use({
  viewport: { width: 960, height: 540 },
  launchOptions: { ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] }
});

const CONTACT = 'ann@example.org';
const event = eventWith();
const ann = {
  ...botRecord('still', 1, { name: 'Ann', eventId: event.id }),
  details: { contact: CONTACT, consent: 'Yes', ageGroup: '' }
};
const privateBackup = backupOfRuns(event, [ann]);

const tabs = (page) => page.getByRole('navigation', { name: 'Organiser' });
const emptyDisplay = (page) => page.getByText('First place is open');

async function expectLocked(page) {
  await expect(page.getByRole('heading', { name: 'Staff only' })).toBeVisible();
  await expect(tabs(page)).toBeHidden();
}

/** The laptop of the organiser's guide: it has a PIN, and booth mode is off. */
async function setUpLaptop(page) {
  await join(page, event);
  await setPin(page);
}

async function showDisplay(page) {
  await page.getByRole('link', { name: 'Big display' }).click();
  await expect(emptyDisplay(page)).toBeVisible();
}

async function waitOutCountdown(page, idleMs) {
  await page.clock.fastForward(idleMs);
  await expect(page.getByText('Still there?')).toBeVisible();
  await page.clock.fastForward(11_000);
}

test('Back from the display asks for the PIN, and so does Forward @long', async ({ page }) => {
  await setUpLaptop(page);
  await showDisplay(page);
  await page.goBack();
  await expectLocked(page);

  await page.goForward();
  await expect(emptyDisplay(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await enterPin(page);
  await expect(tabs(page)).toBeVisible();
  await page.goBack();
  await expect(emptyDisplay(page)).toBeVisible();
  await page.goForward();
  await expectLocked(page);
});

test('Escape from the display asks for the PIN, and a reload does not get round it @long', async ({
  page
}) => {
  await page.clock.install();
  await setUpLaptop(page);
  await showDisplay(page);
  await page.keyboard.press('Escape');
  await expectLocked(page);
  await waitOutCountdown(page, 31_000);
  await expect(page).toHaveURL(/display/);

  await expect(emptyDisplay(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expectLocked(page);
  await page.reload();
  await expectLocked(page);
});

test('the PIN opens one tab, until it is reloaded or any tab shows the display @long', async ({
  page,
  context
}) => {
  const openedEarlier = await context.newPage();
  await openedEarlier.goto('admin/');
  await expect(tabs(openedEarlier)).toBeVisible();
  await page.bringToFront();
  await setUpLaptop(page);
  await expectLocked(openedEarlier);
  await openedEarlier.reload();
  await expectLocked(openedEarlier);

  await expect(tabs(page)).toBeVisible();
  await page.reload();
  await expectLocked(page);
  await enterPin(page);
  await expect(tabs(page)).toBeVisible();
  await openedEarlier.goto('display/');
  await expectLocked(page);
});

test('a page from the back/forward cache is locked', async ({ page }) => {
  await setUpLaptop(page);
  await page.evaluate(() => (self.isSamePage = true));
  await page.goto('icons/icon-512.png');
  await page.goBack({ waitUntil: 'commit' });
  await expect.poll(() => page.evaluate(() => self.isSamePage)).toBe(true);
  await expectLocked(page);
});

test('the admin locks when it is left idle, in view or behind another tab', async ({ page }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  async function hideFor(ms) {
    await setHidden(true);
    await page.clock.fastForward(ms);
    await setHidden(false);
  }
  await page.clock.install();
  await setUpLaptop(page);
  await hideFor(60_000);
  await expect(tabs(page)).toBeVisible();
  await hideFor(181_000);
  await expectLocked(page);

  await enterPin(page);
  await expect(tabs(page)).toBeVisible();
  await waitOutCountdown(page, 181_000);
  await expect(button(page, 'Play')).toBeVisible();
  await page.goBack();
  await expectLocked(page);
});

test('contacts are imported only once a PIN is set, also while the display is up @long', async ({
  page: display,
  context
}) => {
  const page = await context.newPage();
  await join(page, event);
  await display.goto('display/');
  await expect(emptyDisplay(display)).toBeVisible();
  await importBackup(page, privateBackup);
  await expect(page.getByRole('alert')).toContainText('Set a PIN to protect them');
  expect(await readTable(page, 'details')).toEqual([]);

  await setPin(page);
  await expect(page.getByText('1 new')).toBeVisible();
  await expect(page.getByText('Recovery code:')).toBeVisible();
  await openTab(page, 'Backup and spreadsheet');
  await toggle(page, 'Organiser’s export').check();
  expect(await exported(page, 'Export CSV')).toContain(CONTACT);
  await display.keyboard.press('Escape');
  await expectLocked(display);
});

test('a device that already holds contacts shows no display until it has a PIN @long', async ({
  page
}) => {
  await join(page, event);
  await leaveInOutbox(page, [ann]);
  await page.reload();
  await expect.poll(() => readTable(page, 'details')).toHaveLength(1);
  const refusal = page.getByRole('heading', { name: 'Set a PIN first' });
  await page.getByRole('link', { name: 'Big display' }).click();
  await expect(refusal).toBeVisible();
  await page.goto('display/?stream');
  await expect(refusal).toBeVisible();
  await expect(scoreRows(page)).toHaveCount(0);

  await page.getByRole('link', { name: 'Go to the admin' }).click();
  await setPin(page);
  await expect(page.getByText('Recovery code:')).toBeInViewport({ ratio: 1 });
  await page.getByRole('link', { name: 'Big display' }).click();
  await expect(scoreRows(page)).toHaveText([/Ann/]);
});

test('the storage warning’s export, which needs no PIN, holds no contacts @long', async ({
  page
}) => {
  await setUpLaptop(page);
  await leaveInOutbox(page, [ann]);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Broken by the test.', 'QuotaExceededError');
    };
  });
  await page.goto('board/');
  const text = await exported(page, 'Export');
  expect(readEventFile(text).runs).toMatchObject([{ name: 'Ann' }]);
  expect(text).not.toContain(CONTACT);
});

test('with the PIN and the recovery code lost, an hour’s wait gives the scores but no contacts', async ({
  page
}) => {
  await page.clock.install();
  await setUpLaptop(page);
  await importBackup(page, privateBackup);
  await expect(page.getByText('1 new')).toBeVisible();
  await page.reload();
  await button(page, 'Forgot the PIN').click();
  await button(page, 'Start the wait').click();
  await expect(page.getByText('Come back in 60 minutes')).toBeVisible();
  await expect(button(page, 'Export Winter Fair')).toBeHidden();

  await page.clock.setSystemTime(Date.now() + 65 * 60_000);
  await page.reload();
  const text = await exported(page, 'Export Winter Fair');
  const saved = readEventFile(text);
  expect(saved.event).toMatchObject(event);
  expect(saved.bundle.entries.filter(({ kind }) => kind === 'run')).toHaveLength(1);
  expect(text).toContain('"Ann"');
  expect(text).not.toContain(CONTACT);
  await expectLocked(page);
});
