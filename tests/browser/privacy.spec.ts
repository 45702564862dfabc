import { defaultConsents } from '$lib/event/legal/consents';
import {
  createEvent,
  enter,
  enterPin,
  exported,
  field,
  importBackup,
  join,
  listed,
  openTab,
  playAtOnce,
  setPin,
  startBooth,
  toggle,
  unlock,
  upload
} from '../support/admin';
import { button, expect, expectScreen, readSaved, saveName, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { leaveContact, typeContact } from '../support/contacts';
import { startDevice } from '../support/device';
import { eventWith, prizeWith } from '../support/events';
import { dumpDatabase } from '../support/raw-database';
import { tapStageMessages } from '../support/stepper';

const DAY = 86_400_000;
const ADDRESS = 'sam@example.org';
const MARKUP = '<img src=x onerror=alert(1)> & <b>Co</b>';
const contact = { label: 'Email', accepts: 'email', consent: 'Tell me.', marketing: 'Send news.' };
const region = (page, name) => page.getByRole('region', { name });

const allStored = async (page) =>
  (await page.evaluate(dumpDatabase, 'thrifty')) +
  (await page.evaluate(dumpDatabase, 'thrifty-unfinished')) +
  (await page.evaluate(() => JSON.stringify(localStorage)));

async function askForContacts(page) {
  await openTab(page, 'Set-up');
  await createEvent(page, 'Fair');
  await openTab(page, 'Details to ask players for');
  await toggle(page, 'Contact details').check();
}

async function playWithContact(page) {
  await startBooth(page);
  await playAtOnce(page);
  await leaveContact(page, ADDRESS);
  await saveName(page, 'Sam');
  await button(page, 'Done').click();
  await readSaved(page, 'runs');
  await unlock(page);
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('with no event, the legal page says what the app stores, also offline @long', async ({
    page,
    site
  }) => {
    await page.goto('admin/');
    await openTab(page, 'Before the day');
    await expect(page.getByText('Every file is stored')).toBeVisible();
    site.stop();
    await page.goto('legal/');
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['What this app stores']);
    await expectAccessible(page);
  });
});

test('the organiser’s words stay text on the legal pages, which open over the name at a booth @long', async ({
  page
}) => {
  await tapStageMessages(page);
  await join(page, eventWith({ prize: prizeWith(), contact }));
  await openTab(page, 'Legal pages');
  await enter(page, 'Organiser’s name', MARKUP);
  await expect(field(page, 'Imprint')).toHaveValue(/<b>Co/);
  await expect(toggle(page, 'Imprint: we have checked it')).toBeHidden();
  await expect(page.getByText('This page stays a draft')).toHaveCount(3);
  await enter(page, 'Postal address', '1 High Street');
  await expect(field(page, 'Imprint')).toHaveValue(/High Street/);
  await enter(page, 'Email for questions about data', 'data@example.org');
  await toggle(page, 'Imprint: we have checked it').check();
  await startBooth(page);
  await playAtOnce(page);
  await field(page, 'Name').fill('Sam');
  await button(page, 'Privacy').click();
  await expect(region(page, 'Imprint')).toContainText(MARKUP);
  await expect(region(page, 'Imprint')).not.toContainText('draft');
  await expect(region(page, 'Privacy notice')).toContainText(/is a draft.*16 or older/s);
  await expect(region(page, 'Prize terms')).toContainText(/is a draft.*The Cup/s);
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect(field(page, 'Name')).toHaveValue('Sam');
});

test('the app’s own consents follow the player’s language, and are kept as they were read @long', async ({
  page,
  context
}) => {
  await tapStageMessages(page);
  await join(page, eventWith({ contact: { ...contact, ...defaultConsents() } }));
  await startBooth(page);
  const other = await context.newPage();
  await other.goto('./');
  await page.bringToFront();
  await playAtOnce(page);
  const form = await typeContact(page, ADDRESS);
  await button(other, 'Language').click();
  await button(other, 'Deutsch').click();
  const inGerman =
    'Der Veranstalter darf mir Neuigkeiten und Angebote schicken. Ich kann das jederzeit widerrufen.';
  await toggle(page, inGerman).check();
  await button(other, 'Sprache').click();
  await button(other, 'English').click();
  await button(form, 'Done').click();
  await saveName(page, 'Sam');
  expect(await readSaved(page, 'details')).toMatchObject([
    { consent: defaultConsents().consent, marketing: { wording: inGerman } }
  ]);
});

test('nothing is agreed beforehand, an address is checked, and a child’s is not kept @long', async ({
  page
}) => {
  await tapStageMessages(page);
  await join(page, eventWith({ prize: prizeWith(), contact, asksAgeGroup: true }));
  await startBooth(page);
  await playAtOnce(page);
  const form = await typeContact(page, 'sam@example');
  await expect(toggle(form, 'Send news.')).not.toBeChecked();
  await button(form, 'Done').click();
  await expect(form.getByRole('alert')).toContainText('not look like an email address');
  await expectAccessible(page);
  await button(form, 'Close').click();
  await field(page, 'Name').fill('Sam');
  await button(page, 'Save').click();
  await expect(page.getByText('Finish your details first')).toBeVisible();

  await button(page, 'Finish your details').click();
  await form.getByRole('textbox').fill(ADDRESS);
  await expect(form.getByRole('radio')).toHaveCount(0);
  await form.getByRole('combobox').selectOption('13–15');
  await expect(form.getByRole('textbox')).toBeHidden();
  await form.getByRole('combobox').selectOption('Under 13');
  await expect(form.getByRole('textbox')).toBeHidden();
  await expect(form).toContainText('Keep your claim code');
  await button(form, 'Done').click();
  await saveName(page, 'Sam');
  await expect(page.locator('body')).not.toContainText('Under 13');
  await readSaved(page, 'runs');
  expect(await allStored(page)).toContain('Under 13');
  expect(await allStored(page)).not.toContain(ADDRESS);

  await button(page, 'Done').click();
  await expectScreen(page, 'title');
  await playAtOnce(page);
  await page.getByRole('button', { name: 'Leave a contact' }).click();
  await form.getByRole('combobox').selectOption('25–34');
  await expect(form.getByRole('textbox')).toHaveValue('');
  await expect(form.getByRole('switch', { checked: false })).toHaveCount(2);
});

test('over plain HTTP, a tablet cannot read its contact, and the recovery file replaces a lost laptop @long', async ({
  site,
  faults
}, info) => {
  test.setTimeout(240_000);
  async function switchOn(name) {
    const args = ['--host-resolver-rules=MAP plain.test 127.0.0.1', '--no-proxy-server'];
    const { page } = await startDevice(info.outputPath(name), faults, { args });
    await tapStageMessages(page);
    await page.goto(`${site.url.replace('127.0.0.1', 'plain.test')}admin/`);
    expect(await page.evaluate(() => crypto.subtle)).toBeUndefined();
    return page;
  }
  async function findSam(page) {
    await openTab(page, 'Runs');
    await expect(listed(page, 'Runs')).toHaveText([/Sam/]);
  }

  const laptop = await switchOn('laptop');
  await askForContacts(laptop);
  const reminder = laptop.getByText('only its recovery file can unlock');
  await expect(reminder).toBeVisible();
  await openTab(laptop, 'Before the day');
  const recovery = await exported(laptop, 'Save the recovery file');
  await expect(reminder).toBeHidden();
  const pack = await exported(laptop, 'Export event pack');
  await laptop.context().close();

  const tablet = await switchOn('tablet');
  await upload(tablet, 'Open event pack', pack);
  await expect(tablet.getByText('This device has joined')).toBeVisible();
  await playWithContact(tablet);
  await findSam(tablet);
  await button(tablet, 'Export their data').click();
  await expect(tablet.getByRole('alert')).toContainText('this device has no key for');
  const backup = await exported(tablet, 'Export backup');
  for (const secret of [ADDRESS, JSON.parse(recovery).secretKeys[0]])
    expect(pack + backup + (await allStored(tablet))).not.toContain(secret);
  await tablet.context().close();

  const spare = await switchOn('spare');
  await importBackup(spare, backup);
  await expect(spare.getByText('Received 1 new run')).toBeVisible();
  await openTab(spare, 'Contacts');
  await upload(spare, 'Use a recovery file', recovery);
  await expect(spare.getByRole('alert')).toContainText('Set a PIN');
  await openTab(spare, 'Before the day');
  await setPin(spare);
  await openTab(spare, 'Contacts');
  await upload(spare, 'Use a recovery file', recovery);
  await button(spare.getByRole('dialog'), 'Make it the lead').click();
  await expect(spare.getByText('This device can read the contacts')).toBeVisible();
  await findSam(spare);
  const copy = JSON.parse(await exported(spare, 'Export their data'));
  const prizeConsent = {
    wording: 'The organiser may keep this to tell me if I win.',
    givenAt: expect.stringMatching(/^\d{4}-.*Z$/)
  };
  expect(copy).toMatchObject({
    name: 'Sam',
    runs: [{ details: { contact: ADDRESS, prizeConsent, marketingConsent: null } }]
  });
  await spare.context().close();
});

test('contacts are deleted after a warning, and not by one wrong clock reading @long', async ({
  page
}) => {
  const start = Date.now();
  await page.clock.install();
  await tapStageMessages(page);
  await page.goto('admin/');
  await askForContacts(page);
  await playWithContact(page);
  const held = async () =>
    (await readSaved(page, 'entries')).filter(
      ({ entry }) => entry.kind === 'contact' && entry.data
    );
  async function openOn(day, readings) {
    await page.clock.setSystemTime(start + day * DAY);
    await page.reload();
    await enterPin(page);
    const counted = async () => (await readSaved(page, 'logs')).find(({ facts }) => facts.event);
    await expect.poll(async () => (await counted()).overdue?.readings).toBe(readings);
  }

  await openOn(4000, 1);
  await expect(page.getByText('If that is wrong, correct the clock')).toBeVisible();
  await openOn(80, undefined);
  await expect(page.getByText('The contacts will be deleted after')).toBeVisible();
  await openOn(92, 1);
  await openOn(94, 2);
  expect(await held()).toHaveLength(1);
  await openOn(96, 3);
  expect(await held()).toEqual([]);
  await openTab(page, 'Contacts');
  await expect(page.getByText('This device has deleted its copy')).toBeVisible();
});
