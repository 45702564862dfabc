import { readFileSync } from 'node:fs';
import decodeQR from 'qr/decode.js';
import {
  backupOfRuns,
  enter,
  exported,
  field,
  importBackup,
  join,
  listed,
  openTab,
  toggle,
  upload
} from '../support/admin';
import { button, expect, readTable, scoreRows, test } from '../support/app';
import { eventWith } from '../support/events';
import { botRecord } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

test.use({ viewport: { width: 1180, height: 820 } });

const event = eventWith();
const records = ['Ann', 'ann', 'Bo', 'Cy'].map((name, seed) =>
  botRecord('still', seed, { name, eventId: event.id })
);
const backup = backupOfRuns(event, records);

async function openWithRuns(page) {
  await page.goto('admin/');
  await importBackup(page, backup);
  await expect(page.getByText('4 new')).toBeVisible();
}

test('hiding, marking staff and erasing change the board, and an old backup undoes none of it @long', async ({
  page,
  context
}) => {
  await openWithRuns(page);
  const board = await context.newPage();
  await board.goto('board/');
  await board.getByRole('radio', { name: 'All time' }).check();
  await expect(scoreRows(board)).toHaveCount(3);

  await openTab(page, 'Runs');
  const press = (who, name) =>
    listed(page, 'Runs')
      .filter({ has: page.getByText(who, { exact: true }) })
      .getByRole('button', { name, exact: true })
      .click();
  await press('Bo', 'Hide');
  await press('Cy', 'Staff');
  await press('Ann', 'Erase');
  await expect(page.getByRole('dialog')).toContainText(
    /erases .?Ann.? from this event for good: 2 runs/
  );
  await button(page, 'Erase for good').click();
  await expect(board.getByText('No scores yet')).toBeVisible();
  await press('Bo', 'Restore');
  await importBackup(page, backup);
  await expect(page.getByText(/Received 0 new runs.*There were 0 other changes/s)).toBeVisible();
  await expect(scoreRows(board)).toHaveText([/Bo/]);
  expect(await exported(page, 'Export backup')).not.toMatch(/"ann"/i);
});

test('a new event archives the old one, which can be reopened, or erased for good @long', async ({
  page
}) => {
  await openWithRuns(page);
  await openTab(page, 'Next event');
  await field(page, 'New event’s name').fill('Day two');
  await button(page, 'Create event').click();
  await expect(page.getByRole('dialog')).toContainText(
    'Not backed up from this device yet: 4 runs'
  );
  await button(page, 'Start it').click();
  await expect(listed(page, 'Checklist').first()).toBeVisible();
  await openTab(page, 'Next event');
  await expect(listed(page, 'Events')).toHaveText([/Day two/, /Winter Fair/]);
  await openTab(page, 'Runs');
  await expect(page.getByText('0 runs, latest first')).toBeVisible();

  await openTab(page, 'Next event');
  await button(page, 'Reopen').click();
  await expect(page.getByText('Not backed up from this device yet: 4 runs')).toBeVisible();
  await listed(page, 'Events')
    .filter({ hasText: 'Winter Fair' })
    .getByRole('button', { name: 'Erase' })
    .click();
  await button(page, 'Erase for good').click();
  await expect(listed(page, 'Events')).toHaveText([/Day two/]);
  await importBackup(page, backup);
  await expect(page.getByRole('alert')).toContainText(
    'it cannot be brought back. Nothing was changed.'
  );
  for (const table of ['runs', 'replays', 'standings'])
    expect(await readTable(page, table)).toEqual([]);
});

test('a bad file says why, bad runs are listed, and a cancelled import changes nothing @long', async ({
  page
}) => {
  await page.goto('admin/');
  await importBackup(page, backup.slice(0, 500));
  await expect(page.getByRole('alert')).toContainText('cut short');

  const many = Array.from({ length: 20_000 }, (_, at) => ({
    ...records[0],
    run: { ...records[0].run, id: `copy-${at}` }
  }));
  await upload(page, 'Import backup', backupOfRuns(event, many));
  await expect(page.getByText(/Checking replays: [\d,]+ of 20,000/)).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('heading', { name: 'No event yet' })).toBeVisible();

  await upload(
    page,
    'Import backup',
    backup.replace(`"score":${records[2].run.score},`, '"score":99999,')
  );
  await expect(page.getByRole('alert')).toContainText('Run 3, Bo: It claims 99,999 points');
  expect(await readTable(page, 'runs')).toHaveLength(3);
});

test('a refused camera says what to do', async ({ page }) => {
  await page.addInitScript(
    () =>
      (navigator.mediaDevices.getUserMedia = () =>
        Promise.reject(new DOMException('', 'NotAllowedError')))
  );
  await page.goto('admin/');
  await button(page, 'Scan join code').click();
  await expect(page.getByRole('alert')).toContainText('Allow it for this site');
});

test('a white label travels in its pack and shows in the game, as text @long', async ({
  page,
  browser,
  site
}) => {
  await join(page, event);
  await openTab(page, 'Mascot');
  await field(page, 'Game’s name').fill('<i>Gear</i>');
  await field(page, 'Tagline').fill('Hall <4>');
  await field(page, 'First round').fill('<b>Go!</b>');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    /<i>Gear<\/i>.*<b>Go!<\/b>/s
  );
  await openTab(page, 'Sponsored drops');
  await toggle(page, 'Drop a sponsor’s gift').check();
  await openTab(page, 'Logo');

  const png = (buffer) => ({ name: 'logo.png', mimeType: 'image/png', buffer });
  await field(page, 'Choose a logo').setInputFiles(png(Buffer.from('words')));
  await expect(page.getByRole('alert').last()).toContainText('not a picture');
  for (const [part, label] of [
    ['Logo', 'Choose a logo'],
    ['Items', 'Weapon picture']
  ]) {
    await openTab(page, part);
    await field(page, label).setInputFiles(png(readFileSync('static/icons/icon-512.png')));
    await expect(button(page, `Remove: ${label}`)).toBeVisible();
  }
  await openTab(page, 'Before the day');
  const pack = JSON.parse(await exported(page, 'Export event pack'));
  expect(pack.event.pictures.byName.logo).toMatch(/^data:image\/webp/);

  const other = await browser.newPage({ baseURL: site.url });
  await tapStageMessages(other);
  await join(other, pack.event);
  await other.goto('./');
  await expect(other.getByRole('heading', { name: '<i>Gear</i>' })).toBeVisible();
  await expect(other.getByText('Hall <4>')).toBeVisible();
  const stage = await takeOverFrames(other);
  await button(other, 'Play').click();
  await expect(other.getByText('<b>Go!</b>')).toBeVisible();
  await stage.until((status) => status.phase === 'done');
  await expect
    .poll(() => readTable(other, 'runs'))
    .toMatchObject([{ ruleset: 'v1-classic-sponsor10points250' }]);
  await other.close();
});

test('the practice code leads a phone to the event’s name and colours @long', async ({
  page,
  browser,
  site
}) => {
  await join(
    page,
    eventWith(
      {},
      { colours: { primary: '#aa1133', deep: '#331122', stage: '#110011', glow: '#ffccdd' } }
    )
  );
  await openTab(page, 'Poster');
  await enter(page, 'Public address', site.url);
  await expect(page.getByText('A visitor’s phone cannot reach 127.0.0.1')).toBeVisible();

  const links = [];
  for (const address of [null, 'display/', './']) {
    if (address) await page.goto(address);
    const pixels = await page
      .getByRole('img', { name: 'Practice QR code' })
      .evaluate(async (image) => {
        await image.decode();
        const pen = new OffscreenCanvas(300, 300).getContext('2d');
        pen.fillStyle = '#fff';
        pen.fillRect(0, 0, 300, 300);
        pen.drawImage(image, 0, 0, 300, 300);
        return new Uint8Array(pen.getImageData(0, 0, 300, 300).data);
      });
    links.push(decodeQR({ width: 300, height: 300, data: pixels }, { timeLimit: Infinity }));
  }
  expect(new Set(links).size).toBe(1);

  const phone = await browser.newPage();
  await phone.goto(links[0]);
  await expect(phone.getByText('Winter Fair')).toBeVisible();
  await phone.goto(site.url);
  await expect(phone.locator('html')).toHaveCSS('background-color', 'rgb(17, 0, 17)');
  await phone.close();
});
