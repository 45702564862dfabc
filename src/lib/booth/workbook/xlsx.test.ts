import { expect, test } from 'vitest';
import names from '$tests/cases/names.json';
import { readWorkbook } from '$tests/support/workbook';
import { sheetOf, writeXlsx } from './xlsx';

async function throughFile(cells) {
  const sheet = sheetOf('Cells', [{ title: 'Value', width: 9, cell: (cell) => cell }], cells);
  const { Cells } = readWorkbook(await (await writeXlsx([sheet])).arrayBuffer());
  return Cells.map((row) => row.Value);
}

test('text stays the same text', async () => {
  const texts = [
    ...names.accept,
    ...names.acceptAndKeepAsText,
    ...['07700900123', '+44 7700 900123', '1e5', '=1+1', ' two\nlines ', '</t><f>1</f>&amp;'],
    ...['constructor', '__proto__', '_x0041_']
  ];
  expect(await throughFile(texts)).toEqual(texts);
});

test('characters that XML cannot hold are left out', async () => {
  expect(await throughFile(['a\u0000b\u000b\ud800c\uffff🎉'])).toEqual(['abc🎉']);
});

test('numbers and dates keep their types', async () => {
  const [time, day] = ['2026-10-25T02:30:15Z', '2026-10-25'].map(Date.parse);
  expect(await throughFile([0, -5, { share: 0.25 }, { time }, { day }, null])).toEqual([
    0,
    -5,
    0.25,
    new Date(time),
    new Date(day),
    undefined
  ]);
});

test('a sheet may have many rows and more than 26 columns', async () => {
  const upTo = (length) => Array.from({ length }, (_, at) => at);
  const columns = upTo(60).map((at) => ({ title: `C${at}`, width: 9, cell: (row) => row * at }));
  const file = await writeXlsx([sheetOf('Wide', columns, upTo(1200))]);
  const { Wide } = readWorkbook(await file.arrayBuffer());
  expect(Wide.map((row) => row.C1)).toEqual(upTo(1200));
  expect(Object.values(Wide[1])).toEqual(upTo(60));
});
