import { readFile } from 'node:fs/promises';
import { button, expect, expectScreen } from './app';
import { FAR_HOUR } from './noon';
import { oldBackup } from './records';
import { takeOverFrames } from './stepper';
import { readWorkbook } from './workbook';

export const PIN = '2468';
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const toggle = (page, name) => page.getByRole('switch', { name, exact: true });
export const listed = (page, name) =>
  page.getByRole('list', { name, exact: true }).getByRole('listitem');

/** The way to each part of the admin: its section, then its step of the set-up, then its fold. */
const WAYS = {
  Purpose: ['Set-up', 'Purpose'],
  Subject: ['Set-up', 'Subject'],
  Items: ['Set-up', 'Subject', 'Items'],
  Names: ['Set-up', 'Subject', 'Names'],
  'Catcher and backdrop': ['Set-up', 'Subject', 'Catcher and backdrop'],
  Logo: ['Set-up', 'Logo'],
  'App icon': ['Set-up', 'Logo', 'App icon'],
  Mascot: ['Set-up', 'Logo', 'Mascot'],
  Colours: ['Set-up', 'Colours'],
  Games: ['Set-up', 'Games'],
  'Rules at the booth': ['Set-up', 'Games', 'Rules at the booth'],
  'Sponsored drops': ['Set-up', 'Games', 'Sponsored drops'],
  'Product links': ['Set-up', 'Games', 'Product links'],
  Prize: ['Set-up', 'Prize'],
  'Details to ask players for': ['Set-up', 'Prize', 'Details to ask players for'],
  'Legal pages': ['Set-up', 'Prize', 'Legal pages'],
  Publish: ['Set-up', 'Publish'],
  'Before the day': ['Before the day'],
  Poster: ['Before the day', null, 'Poster'],
  Hub: ['Before the day', null, 'Hub'],
  'During the day': ['During the day'],
  Tournament: ['During the day', null, 'Tournament'],
  Runs: ['During the day', null, 'Runs'],
  'After the day': ['After the day'],
  Report: ['After the day', null, 'Report'],
  'Backup and spreadsheet': ['After the day', null, 'Backup and spreadsheet'],
  Contacts: ['After the day', null, 'Contacts'],
  'Next event': ['After the day', null, 'Next event']
};
export const ADMIN_PARTS = Object.keys(WAYS);

/** Opens a part of the admin, or a tab of another game. */
export async function openTab(page, name) {
  const [section, step, fold] = WAYS[name] ?? [name];
  for (const tab of step ? [section, step] : [section])
    await button(page.getByRole('navigation'), tab).click();
  if (fold) await unfold(page, fold);
}

/** Signs in to the hub whose panel is open. */
export async function signIn(page, token) {
  await field(page, 'Organiser token').fill(token);
  await button(page, 'Sign in').click();
  await expect(page.getByText('Signed in as the organiser')).toBeVisible();
}

export async function unfold(page, name) {
  const fold = button(page, name);
  if ((await fold.getAttribute('aria-expanded')) === 'false') await fold.click();
}

/** Answers the first step for a stand at a fair, which has a prize, and finishes the set-up. */
export async function createEvent(page, name, { zone = 'UTC', hour = FAR_HOUR } = {}) {
  await field(page, 'New event’s name').fill(name);
  await unfold(page, 'Date and time');
  await field(page, 'Time zone').selectOption(zone);
  await field(page, 'A new day starts at').selectOption(String(hour));
  await button(page, 'Create event').click();
  await expect(page.getByText(/^Step 2 of/)).toBeVisible();
  await button(page.getByRole('navigation'), 'Publish').click();
  await button(page, 'Finish the set-up').click();
}

export async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).blur();
}

export const upload = (page, label, text) =>
  field(page, label).setInputFiles({
    name: 'file.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text)
  });

async function downloaded(page, name) {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  return readFile(await (await download).path());
}

export const exported = async (page, name) => String(await downloaded(page, name));
export const exportedWorkbook = async (page) =>
  readWorkbook(await downloaded(page, 'Export workbook'));

/** Opens the admin and joins `event` by its pack. */
export async function join(page, event, address = 'admin/') {
  await page.goto(address);
  await upload(
    page,
    'Open event pack',
    JSON.stringify({ format: 'thrifty-event', version: 1, event })
  );
  await expect(page.getByText('This device has joined')).toBeVisible();
}

export const backupOfRuns = (event, records) => oldBackup({ event }, records, true);

export async function importBackup(page, text) {
  await openTab(page, 'During the day');
  await upload(page, 'Import backup', text);
}

/** Where the form is shown. Returns the recovery code. */
export async function setPin(page) {
  await field(page, 'PIN').fill(PIN);
  await button(page, 'Set PIN').click();
  const [recovery] = /(\w{3}-){3}\w{3}/.exec(await page.getByText('Recovery code:').innerText());
  return recovery;
}

export async function startBooth(page) {
  await openTab(page, 'Before the day');
  const recovery = await setPin(page);
  await button(page, 'Start booth mode').click();
  await expectScreen(page, 'title');
  return recovery;
}

export async function openAdmin(page) {
  await expect(async () => {
    // A booth that was left alone shows its demo, which any key ends.
    await page.keyboard.press('Shift');
    await expect(page.getByText(/Today’s best|No score yet/)).toBeVisible({ timeout: 3000 });
  }).toPass({ timeout: 20_000 });
  await page.keyboard.press('Alt+Shift+O');
}

export async function enterPin(page) {
  await field(page, 'PIN').fill(PIN);
  await button(page, 'Unlock').click();
}

export async function unlock(page) {
  await openAdmin(page);
  await enterPin(page);
}

/** Plays a real, fresh game in an instant. The page needs `tapStageMessages`. */
export async function playAtOnce(page, start = () => button(page, 'Play').click()) {
  const stage = await takeOverFrames(page);
  await start();
  await stage.until((status) => status.phase === 'done');
  await expectScreen(page, 'over');
}
