import { readFile } from 'node:fs/promises';
import { button, expect, expectScreen } from './app';
import { oldBackup } from './records';
import { takeOverFrames } from './stepper';

export const PIN = '2468';
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const toggle = (page, name) => page.getByRole('switch', { name, exact: true });
export const openTab = (page, name) =>
  page.getByRole('navigation').getByRole('button', { name, exact: true }).click();
export const listed = (page, name) =>
  page.getByRole('list', { name, exact: true }).getByRole('listitem');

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

export async function exported(page, name) {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  return readFile(await (await download).path(), 'utf8');
}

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
  await openTab(page, 'Hand-over');
  await upload(page, 'Import backup', text);
}

/** From the Set-up tab. Returns the recovery code. */
export async function setPin(page) {
  await field(page, 'PIN').fill(PIN);
  await button(page, 'Set PIN').click();
  const [recovery] = /(\w{3}-){3}\w{3}/.exec(await page.getByText('Recovery code:').innerText());
  return recovery;
}

export async function startBooth(page) {
  const recovery = await setPin(page);
  await button(page, 'Start booth mode').click();
  await expectScreen(page, 'title');
  return recovery;
}

export async function openAdmin(page) {
  await expect(page.getByText(/Today’s best|No score yet/)).toBeVisible();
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
