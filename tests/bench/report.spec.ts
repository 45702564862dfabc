import { readFileSync, writeFileSync } from 'node:fs';
import { createRandom } from '$lib/core/random';
import { claimCode } from '$lib/thrifty/boards/prize';
import { takeOldData } from '$lib/thrifty/record/device-log';
import { field, openTab } from '../support/admin';
import { button, expect, test } from '../support/app';
import { eventWith, prizeWith } from '../support/events';
import { backupFrom, newDevice, newId } from '../support/memory-device';
import { botRecord } from '../support/records';
import { readWorkbook } from '../support/workbook';
import { quantile, report } from './figures';

const COUNT = 20_000;
const SLOW = { timeout: 300_000 };
const NAMES = ['Sam', 'Jörg', 'Zoë', 'O’Neil', 'さくら', 'Ольга'];
const event = eventWith({ prize: prizeWith() });

/** Every name is different and most need folding, which is the slowest case for a search. */
function manyRecords() {
  const games = Array.from({ length: 200 }, (_, seed) =>
    botRecord(seed % 2 ? 'novice' : 'still', seed)
  );
  const random = createRandom(1);
  return Array.from({ length: COUNT }, (_, at) => {
    const { run, replay } = games[at % games.length];
    const name = `${NAMES[at % NAMES.length]} ${at}`;
    const endedAt = Date.now() - random(0, 3 * 86_400_000);
    return {
      replay,
      run: { ...run, id: newId(), eventId: event.id, venue: 'booth', name, endedAt }
    };
  });
}

/** From the input event until the frame after the list has been drawn. */
const timeSearch = (page, text) =>
  field(page, 'Find a name, score or claim code').evaluate(async (input, text) => {
    const began = performance.now();
    input.value = text;
    input.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - began;
  }, text);

const timeClick = (control, selector) =>
  control.evaluate(async (element, selector) => {
    const began = performance.now();
    element.click();
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (!document.querySelector(selector));
    return performance.now() - began;
  }, selector);

test('searching, reporting on and exporting 20,000 runs', async ({ page }, info) => {
  test.setTimeout(900_000);
  const records = manyRecords();
  const tablet = newDevice(event.id, 'Tablet');
  await takeOldData(tablet, { event, records });
  writeFileSync(info.outputPath('backup.json'), await backupFrom(tablet));
  await page.setViewportSize({ width: 1180, height: 820 });
  await page.goto('admin/');
  await openTab(page, 'During the day');
  await field(page, 'Import backup').setInputFiles(info.outputPath('backup.json'));
  await expect(page.getByText('device yet: 20,000 runs')).toBeVisible(SLOW);
  await page.reload();
  await expect(page.getByText('device yet: 20,000 runs')).toBeVisible(SLOW);

  await openTab(page, 'During the day');
  report(
    'Opening the list of 20,000 runs',
    await timeClick(button(page, 'Runs'), '[aria-label=Runs] li'),
    'ms'
  );
  const times = [];
  for (const text of ['joerg 19993', 'サクラ 19996', claimCode(records[77].run)]) {
    for (let length = 1; length <= text.length; length++)
      times.push(await timeSearch(page, text.slice(0, length)));
    await expect(page.getByText('1 run, latest first')).toBeVisible();
  }
  report(
    `Searching 20,000 runs, median of ${times.length} key presses`,
    quantile(times, 0.5),
    'ms'
  );
  report('  the slowest', Math.max(...times), 'ms', 200);

  await openTab(page, 'After the day');
  report('The report on 20,000 runs', await timeClick(button(page, 'Report'), 'table'), 'ms');

  await openTab(page, 'Backup and spreadsheet');
  const began = performance.now();
  const download = page.waitForEvent('download', SLOW);
  await button(page, 'Export workbook').click();
  const bytes = readFileSync(await (await download).path());
  report('The workbook of 20,000 runs', (performance.now() - began) / 1000, 's');
  report('  its size', bytes.length / 1e6, 'MB');
  writeFileSync(info.outputPath('workbook.xlsx'), bytes);
  expect(readWorkbook(bytes).Runs).toHaveLength(COUNT);
});
