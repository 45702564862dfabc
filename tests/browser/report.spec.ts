import {
  backupOfRuns,
  enterPin,
  exportedWorkbook,
  field,
  importBackup,
  openTab,
  setPin,
  toggle
} from '../support/admin';
import { button, expect, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith, prizeWith } from '../support/events';
import { botRecord } from '../support/records';
import { asPrinted, shownFigures } from '../support/report';
import { countFromRows } from '../support/workbook';

const DAY = 86_400_000;
const games = Array.from({ length: 10 }, (_, seed) => botRecord('still', seed));

/** As version 1 stored them, with no start time. */
function oldRecords(event, count, { days, devices, name = (at) => `Player ${at % 23}` }) {
  return Array.from({ length: count }, (_, at) => {
    const { run, replay } = games[at % games.length];
    const where = { eventId: event.id, venue: 'booth', deviceId: `${at % devices}`.repeat(24) };
    const endedAt = Date.UTC(2026, 5, 1, 10) + (at % days) * DAY + at * 1000;
    return {
      replay,
      run: { ...run, ...where, id: `${at}`.padStart(24, 'a'), name: name(at), endedAt }
    };
  });
}

async function openReportOn(page, event, records) {
  await page.goto('admin/');
  await importBackup(page, backupOfRuns(event, records));
  if (records.some(({ details }) => details)) await setPin(page);
  await expect(page.getByText(`Received ${records.length} new`)).toBeVisible();
  await openTab(page, 'Report');
}

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

test('the report agrees with the workbook’s rows, and keeps its comment @long', async ({
  page
}) => {
  const event = eventWith({ dayStartsAt: 4 });
  // Enough for a sheet of over 160 kB, above which fflate's asynchronous ZIP would need a worker.
  const records = oldRecords(event, 400, {
    days: 3,
    devices: 2,
    name: (at) => (at % 9 ? `P${at % 250}` : '')
  });
  records[1].details = { contact: '07700900123', consent: '=Write to me.', ageGroup: '' };
  await openReportOn(page, event, records);
  const shown = await shownFigures(page);
  expect(shown.total.Plays).toBe('400');
  await expectAccessible(page);

  await field(page, 'Your comment').fill('<b>Busy</b>\nall day');
  await page.reload();
  await enterPin(page);
  await openTab(page, 'Report');
  await expect(field(page, 'Your comment')).toHaveValue('<b>Busy</b>\nall day');
  await expect(page.getByRole('article')).toContainText('<b>Busy</b>');

  await openTab(page, 'Backup and spreadsheet');
  expect((await exportedWorkbook(page)).Contacts).toBeUndefined();
  await toggle(page, 'Organiser’s export').check();
  const book = await exportedWorkbook(page);
  expect(book.Contacts).toMatchObject([{ Contact: '07700900123' }]);
  expect(book.Runs.every((row) => row['Seconds played'] > 10 && !row.Started)).toBe(true);
  expect(shown).toEqual(asPrinted(countFromRows(book)));
});

test('the fullest report prints on one page of A4 or Letter @long', async ({ page }, info) => {
  const prize = (at) => prizeWith({ name: `${at} ${'Wide prize '.repeat(3)}`, places: 10 });
  const morePrizes = Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7, 8].map((at) => [`p${at}`, prize(at)])
  );
  const event = eventWith({
    name: 'W'.repeat(40),
    prize: prize(0),
    morePrizes,
    onePrizeEach: false
  });
  await openReportOn(page, event, oldRecords(event, 90, { days: 10, devices: 9 }));
  await button(page, 'Close the prize').click();
  await page.getByRole('radio', { name: 'Yes' }).check();
  await button(page, 'Close anyway').click();
  await field(page, 'Your comment').fill('A line of the comment.\n'.repeat(12));
  await expect(page.getByRole('article')).toContainText(/4 other days.*3 other devices.*#10/s);
  for (const format of ['A4', 'Letter'])
    expect(pagesIn(await page.pdf({ format, path: info.outputPath(`${format}.pdf`) }))).toBe(1);
});
