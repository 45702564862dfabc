import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { explain } from '$lib/core/errors/explain';
import expected from '$tests/cases/bank/expected.json';
import { refusalOf } from '$tests/support/refusal';
import { AmbiguousStatement } from './questions';
import { readStatement } from './read';

const sample = (file) => readFileSync(`tests/cases/bank/${file}`, 'utf8');
const rowsOf = (text, answers?) =>
  readStatement(text, answers).payments.map(({ date, cents }) => `${date} ${cents}`);

function questionAbout(text) {
  try {
    return readStatement(text);
  } catch (error) {
    expect(error).toBeInstanceOf(AmbiguousStatement);
    return error;
  }
}

describe.each(expected)('$file', ({ file, entries, closingCents }) => {
  test.each([
    ['as exported', (text) => text],
    ['in capitals', (text) => text.toUpperCase()],
    ['under a title', (text) => `My savings, 2025\n\n${text.replace('\ufeff', '')}`],
    ['with empty rows', (text) => text.replaceAll('\n', '\n\n')],
    ['with old Mac line ends', (text) => text.replace(/\r?\n/g, '\r')]
  ])('%s', (_, save) => {
    const { payments, closing } = readStatement(save(sample(file)));
    expect([payments, closing]).toEqual([entries, closingCents]);
  });
});

test('nothing but dates and amounts is kept', () => {
  expect(readStatement(sample('sparkasse.csv'))).toEqual({
    payments: expected[1].entries,
    closing: null,
    asOf: '2025-12-05',
    skipped: 1
  });
});

test.each([
  ['tabs', 'Datum\tBetrag\n3.11.25\t1.200,00 €\n15.12.25\t-53,11 €'],
  ['Windows-1252', 'Datum;Betrag (\ufffd)\n03.11.25;1.200,00 \ufffd\n15.12.25;-53,11\ufffd\ufffd'],
  ['slashes', 'Date,Amount\n03/11/2025,"1,200"\n15/12/2025,(53.11)'],
  ['the month first', 'Date,Amount\n11/3/2025,€1200\n12/15/2025,-€53.11'],
  ['month names', 'Date;Amount\n3-Nov-25;1200\n15. Dezember 2025;53,11-'],
  ['float noise', 'Date,Amount\n2025-11-03,1200\n2025-12-15,-53.109999999999999'],
  ['a debit mark', 'Buchungstag;Umsatz;Soll/Haben\n03.11.25;1200,00;H\n15.12.25;53,11;S'],
  [
    'a type that gives the sign',
    'Date,Type,Amount\n2025-11-03,Credit,1200\n2025-12-15,Debit,53.11'
  ],
  [
    'a memo that only looks pending',
    'Datum;Betrag;Info\n03.11.25;1200;Oma Offenbach\n15.12.25;-53,11;'
  ],
  ['two columns', 'Date,Paid in,Paid out\n2025-11-03,1200,\n2025-12-15,,53.11'],
  [
    'a total and a repeated header',
    'Date;Amount\n2025-11-03;1200\nDate;Amount\n2025-12-15;-53,11\nTotal;1146,89\nEnd of list'
  ]
])('a statement with %s', (_, text) => {
  expect(rowsOf(text)).toEqual(['2025-11-03 120000', '2025-12-15 -5311']);
});

test('an unnamed debit mark is read, and dated balance rows are no payments', () => {
  const rows = [
    'Buchungstag;Text;Währung;Umsatz; ',
    '05.12.2025;Miete;EUR;50,00;S',
    '01.12.2025;Anfangssaldo;EUR;1.000,00;H',
    '15.12.2025;Endsaldo;EUR;950,00;H'
  ];
  expect(readStatement(rows.join('\n'))).toMatchObject({
    payments: [{ date: '2025-12-05', cents: -5000 }],
    closing: 95000,
    asOf: '2025-12-15'
  });
});

test('a last day with a missing balance gives none', () => {
  expect(
    readStatement('Date,Amount,Balance\n2025-01-01,1,100\n2025-01-02,50,150\n2025-01-02,20,')
      .closing
  ).toBeNull();
});

test('the closing balance is the last day’s, in whichever order the rows stand', () => {
  const rows = ['2025-01-01,10,10', '2025-01-02,5,15', '2025-01-02,-3,12'];
  for (const order of ['012', '210', '021', '120'])
    expect(
      readStatement(`Date,Amount,Balance\n${[...order].map((at) => rows[at]).join('\n')}`).closing
    ).toBe(1200);
});

test.each([
  [
    'Date,Amount\n01/02/2025,5',
    'Row 2: the date “01/02/2025”',
    ['2025-02-01 500', '2025-01-02 500']
  ],
  [
    'Date;Amount\n2025-01-02;1.200',
    'Row 2: the mark in “1.200”',
    ['2025-01-02 120000', '2025-01-02 120']
  ],
  [
    'Date,Amount,Betrag\n2025-01-02,5,6',
    'could hold the amount',
    ['2025-01-02 500', '2025-01-02 600']
  ],
  [
    'Product,Date,Amount\nCurrent,2025-01-02,-5\nSavings,2025-01-02,5',
    'more than one account',
    ['2025-01-02 -500', '2025-01-02 500']
  ]
])('%j leads to a question', (text, question, rows) => {
  const asked = questionAbout(text);
  expect(explain(asked)).toContain(question);
  expect(asked.readings.flatMap(({ answer }) => rowsOf(text, { [asked.topic]: answer }))).toEqual(
    rows
  );
});

test.each([
  ['', 'This file is empty'],
  ['%PDF-1.7\n\0\0', 'not a CSV bank statement'],
  ['Date,Name\n2025-01-02,x', 'no column for the amount'],
  ['Amount,Name\n5,x', 'no column for the date'],
  ['Date,Amount', 'no booked payment'],
  ['Date,Amount,Currency\n2025-01-02,5,GBP', 'Row 2 is in “GBP”'],
  ['Date,Amount (USD)\n2025-01-02,5', '“Amount (USD)” is in “USD”'],
  ['Date,Amount (BGN)\n2025-01-02,5', 'is in “BGN”'],
  ['Währung;CHF\nDatum;Betrag\n2025-01-02;5', 'This account is in “CHF”'],
  ['Date,Amount\n2025-01-02,$5', 'Row 2 is in “$”'],
  ['Date,Amount\n2025-01-02,5\n31.02.2025,5', 'Row 3: “31.02.2025” is not a date'],
  ['Date,Amount\n45659,5', '“45659” is not a date'],
  ['Date,Amount\n2025-01-02,lots', 'Row 2: “lots” is not an amount'],
  ['Date,Amount\n2025-01-02', 'Row 2 has a date but no amount'],
  ['Date;Amount\n2025-01-02;1,5\n2025-01-03;2.5', 'Row 3: “2.5” has a different decimal mark'],
  ['Date,Amount\n2025-01-02,5,50', 'Row 2 has more cells than the header'],
  ['Date,Amount\n2025-01-02,"5', 'cut short']
])('%j is refused: %s', (text, why) => {
  expect(refusalOf(() => readStatement(text))).toContain(why);
});

test('50,000 rows are read; one more, or over 10 MB, is refused', () => {
  const withRows = (count) => `Date,Amount\n${'2025-01-02,5\n'.repeat(count)}`;
  expect(readStatement(withRows(50_000)).payments).toHaveLength(50_000);
  expect(refusalOf(() => readStatement(withRows(50_001)))).toContain('over 50,000 rows');
  expect(refusalOf(() => readStatement('x'.repeat(10 * 2 ** 20 + 1)))).toContain('over 10 MB');
});
