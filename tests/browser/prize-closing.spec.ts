import { finish, recordRun } from '$lib/thrifty/record/device-log';
import { appoint } from '$lib/thrifty/record/lead-actions';
import { backupOfRuns, field, importBackup, join, listed, openTab } from '../support/admin';
import { button, expect, leaveInOutbox, readTable, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith, prizeWith } from '../support/events';
import { closeOn, playOn } from '../support/memory-device';
import { importFrom, leadWith } from '../support/other-devices';
import { botRecord, oldBackup } from '../support/records';

test.use({ viewport: { width: 1180, height: 820 } });

const event = eventWith({ prize: prizeWith({ places: 2 }) });
const dialog = (page) => page.getByRole('dialog');
const region = (page, name) => page.getByRole('region', { name, exact: true });
const answer = (page, name) => page.getByRole('radio', { name }).check();

async function closeWith(page, action) {
  await openTab(page, 'After the day');
  await button(page, 'Close the prize').click();
  await answer(page, 'Yes');
  await button(page, action).click();
  await expect(button(page, 'Reopen the prize')).toBeVisible();
}

/** The page is the event's only device, and Ann has played on it. */
async function openAlone(page) {
  await join(page, event);
  const [{ facts }] = await readTable(page, 'logs').then((logs) =>
    logs.filter(({ eventId }) => eventId === event.id)
  );
  const here = { eventId: event.id, deviceId: facts.devices[0].deviceId, venue: 'booth' };
  await leaveInOutbox(page, [botRecord('still', 1, { ...here, name: 'Ann' })]);
  await page.reload();
  await openTab(page, 'After the day');
  await expect(listed(page, 'Prize board')).toHaveText([/Ann/]);
  return here;
}

test('“Until” with a date and no time is refused, and a missing deadline is stated @long', async ({
  page
}) => {
  await join(page, event);
  await openTab(page, 'Prize');
  const until = field(page, 'Until');
  await until.focus();
  await page.keyboard.type('01022090');
  await field(page, 'Winning places').focus();
  await expect(page.getByRole('alert')).toHaveText(/Not saved. Give both a date and a time/);
  await expect(page.getByText('The prize has no deadline')).toBeVisible();

  await until.fill('2090-01-02T17:30');
  await expect(page.getByRole('alert')).toBeHidden();
  await until.focus();
  await page.keyboard.press('Backspace');
  await field(page, 'Winning places').focus();
  await expect(page.getByRole('alert')).toContainText('Not saved');
  await page.reload();
  await openTab(page, 'Prize');
  await expect(page.getByText('The deadline is 2 Jan 2090, 17:30')).toBeVisible();
});

test('with one device, closing says nothing of devices, and two taps close once @long', async ({
  page
}) => {
  await openAlone(page);
  await button(page, 'Close the prize').click();
  await expect(dialog(page)).not.toContainText(/device/i);
  await button(page, 'Close now').dblclick();
  await expect(listed(page, 'Winners')).toHaveText([/#1\s*Ann/]);
  await expect(page.getByRole('alert')).toBeHidden();
  await openTab(page, 'During the day');
  await expect(page.getByRole('list', { name: 'Devices' })).toBeHidden();
});

test('the leaderboard and the display name the winners and the draw @long', async ({ page }) => {
  await page.clock.install();
  const here = await openAlone(page);
  const better = ['Bo', 'Cy'].map((name, seed) => botRecord('expert', seed + 2, { ...here, name }));
  await leaveInOutbox(page, better);
  await page.reload();
  await expect(listed(page, 'Prize board')).toHaveCount(3);
  await button(page, 'Close the prize').click();
  await button(page, 'Close and draw').click();
  await expect(button(page, 'Reopen the prize')).toBeVisible();
  await page.goto('board/');
  await expect(listed(page, 'Winners')).toHaveText([/#1 (Bo|Cy)/, /#2 (Bo|Cy)/, 'Draw Ann']);
  await expect(page.getByText('Show your claim code')).toBeVisible();
  await page.goto('display/');
  await expect(region(page, 'Today')).toBeVisible();
  for (const slide of ['Winners: The Cup', 'Winner of the draw']) {
    await page.clock.fastForward(12_000);
    await expect(region(page, slide)).toContainText(slide.includes('draw') ? 'Ann' : 'Bo');
  }
});

test('closing lists each device, asks about absent ones, and records the warnings @long', async ({
  page
}) => {
  const [left, right] = await leadWith(page, event, 'Left tablet', 'Right tablet');
  await playOn(left, 'Ann');
  await finish(right, 'staff');
  await importFrom(page, left, right);
  await expectAccessible(page);
  await openTab(page, 'After the day');
  await button(page, 'Close the prize').click();
  const device = (name) => listed(dialog(page), 'Devices').filter({ hasText: name });
  await expect(device('Left tablet')).toContainText('Not finished. Last heard');
  await expect(device('Right tablet')).toContainText('Finished, and all here.');
  await expect(button(page, 'Close anyway')).toBeDisabled();
  await answer(page, 'No, one is missing');
  await expectAccessible(page);
  await button(page, 'Close anyway').click();
  await expect(listed(page, 'Warnings at closing')).toHaveText([
    /Left tablet.? has not finished/,
    'A device that took runs is not on the list.'
  ]);
});

test('a run that would have placed can be counted @long', async ({ page }) => {
  const [left] = await leadWith(page, event, 'Left tablet');
  await playOn(left, 'Ann');
  const fields = { eventId: event.id, deviceId: left.self.deviceId, name: 'Bo' };
  await recordRun(left, botRecord('expert', 1, { ...fields, venue: 'practice' }));
  await finish(left, 'staff');
  await importFrom(page, left);
  await openTab(page, 'After the day');
  const question = region(page, 'Run that does not count');
  await expect(question).toContainText(/would be #1.*Booth mode was off.*Bo/s);
  await expectAccessible(page);
  await button(page, 'Count it').click();
  await expect(question).toBeHidden();
  await closeWith(page, 'Close now');
  await expect(listed(page, 'Winners')).toHaveText([/Bo.*Counted by the organiser/s, /Ann/]);
});

for (const [choice, board] of [
  ['One person', [/Sam/, /Bo/]],
  ['Different people', [/Sam/, /Sam/, /Bo/]]
]) {
  test(`one name on two devices is asked about: ${choice} @long`, async ({ page }) => {
    const [left, right] = await leadWith(page, event, 'Left tablet', 'Right tablet');
    await playOn(left, 'Bo');
    for (const tablet of [left, right]) await playOn(tablet, 'Sam', 'expert');
    await importFrom(page, left, right);
    await openTab(page, 'After the day');
    const question = region(page, 'Name on several devices');
    for (const name of ['Left', 'Right'])
      await expect(question).toContainText(`On \u2068${name} tablet\u2069: 1 run`);
    await button(page, choice).dblclick();
    await expect(question).toBeHidden();
    await expect(listed(page, 'Prize board')).toHaveText(board);
    await expect(page.getByText('Sam 3')).toBeHidden();
  });
}

test('a result from a replaced lead is shown as a conflict, until the lead settles it @long', async ({
  page
}) => {
  const [left] = await leadWith(page, event, 'Left tablet');
  await playOn(left, 'Ann');
  await appoint(left);
  await importFrom(page, left);
  await openTab(page, 'After the day');
  await expect(page.getByText('Only the lead device, Left tablet, can close')).toBeVisible();
  await openTab(page, 'During the day');
  await button(page, 'Make it the lead').click();
  await button(dialog(page), 'Make it the lead').click();
  await closeWith(page, 'Close anyway');

  await playOn(left, 'Bo', 'expert');
  await closeOn(left);
  await importFrom(page, left);
  await openTab(page, 'After the day');
  await expect(listed(page, 'Winners')).toHaveText([/Ann/]);
  await expect(listed(page, 'Winners in conflict')).toHaveText([/Bo/, /Ann/]);
  await expectAccessible(page);
  await button(page, 'Use this result').click();
  await expect(region(page, 'Result in conflict')).toBeHidden();
  await expect(listed(page, 'Winners')).toHaveText([/Bo/, /Ann/]);
});

test('runs that arrive after closing change nothing until the prize is reopened @long', async ({
  page
}) => {
  const [left] = await leadWith(page, event, 'Left tablet');
  await playOn(left, 'Ann');
  await importFrom(page, left);
  await closeWith(page, 'Close anyway');
  await playOn(left, 'Bo', 'expert');
  await finish(left, 'staff');
  await importFrom(page, left);
  await expect(page.getByText('would give other winners')).toBeVisible();
  await button(page, 'Go to the prize').click();
  await expect(listed(page, 'Winners')).toHaveText([/Ann/]);
  await expect(listed(page, 'Prize board')).toHaveText([/Bo/, /Ann/]);

  await button(page, 'Reopen the prize').click();
  await button(page, 'Reopen it').click();
  await closeWith(page, 'Close now');
  await expect(listed(page, 'Winners')).toHaveText([/Bo/, /Ann/]);
  await expect(page.getByText('would give other winners')).toBeHidden();
});

test('with storage full, closing is not done, and a waiting run wins once there is room @long', async ({
  page
}) => {
  const here = await openAlone(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    self.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Broken by the test.', 'QuotaExceededError');
    };
  });
  async function close() {
    await button(page, 'Close the prize').click();
    await button(page, 'Close now').click();
  }
  const refusal = page.getByRole('alert').filter({ hasText: 'That was not done' });
  await close();
  await expect(refusal).toContainText('storage is full');
  await leaveInOutbox(page, [botRecord('expert', 1, { ...here, name: 'Bo' })]);
  await close();
  await expect(refusal).toContainText('still waiting for this device’s storage');

  await page.evaluate(() => self.makeRoom());
  await page.reload();
  await openTab(page, 'After the day');
  await expect(listed(page, 'Prize board')).toHaveText([/Bo/, /Ann/]);
  await close();
  await expect(listed(page, 'Winners')).toHaveText([/Bo/, /Ann/]);
});

test('an erased player leaves the tournament, and an old backup does not seat them again @long', async ({
  page
}) => {
  const players = ['Annika', 'Bo'];
  const records = players.map((name, seed) =>
    botRecord('still', seed, { name, eventId: event.id })
  );
  await join(page, event);
  await importBackup(page, backupOfRuns(event, records));
  await expect(page.getByText('2 new runs')).toBeVisible();
  await openTab(page, 'Tournament');
  await field(page, 'Players').fill(players.join('\n'));
  await button(page, 'Check the list').click();
  await button(page, 'Start the tournament').click();
  await expect(page.getByText('Annika').first()).toBeVisible();

  await openTab(page, 'Runs');
  await button(listed(page, 'Runs').filter({ hasText: 'Annika' }), 'Erase').click();
  await button(page, 'Erase for good').click();
  await expect(listed(page, 'Runs')).toHaveCount(1);
  await importBackup(page, oldBackup({ event, tournament: { players, log: [] } }, records));
  await expect(page.getByText('0 new runs')).toBeVisible();
  await openTab(page, 'Tournament');
  await button(page, 'Go on without the erased player').click();
  await expect(page.getByRole('heading', { name: 'Champion: Bo' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Annika');
  expect(JSON.stringify(await readTable(page, 'entries'))).not.toContain('Annika');
});
