import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { explain } from '$lib/core/errors/explain';
import expected from '$tests/cases/bank/expected.json';
import { refusalOf } from '$tests/support/refusal';
import { AmbiguousStatement, columnAnswers, UnknownLayout } from './questions';
import { readStatement } from './read';

const sample = (file) => readFileSync(`tests/cases/bank/${file}`, 'utf8');
const rowsOf = (text, answers?) =>
  readStatement(text, answers).payments.map(({ date, cents }) => `${date} ${cents}`);

/** Takes the columns that the app suggests, and the last account. */
function readAsked(text, answers = {}) {
  try {
    return readStatement(text, answers);
  } catch (error) {
    if (error instanceof UnknownLayout)
      return readAsked(text, { ...answers, ...columnAnswers(error.question.guess) });
    if (error.topic !== 'table') throw error;
    return readAsked(text, { ...answers, table: error.readings.at(-1).answer });
  }
}

function questionAbout(text, kind: unknown = AmbiguousStatement) {
  try {
    return readStatement(text);
  } catch (error) {
    expect(error).toBeInstanceOf(kind);
    return error;
  }
}

describe.each(expected)('$file', ({ file, asks, entries, closingCents }) => {
  test.each([
    ['as exported', (text) => text],
    ['in capitals', (text) => text.toUpperCase()],
    ['under a title', (text) => `My savings, 2025\n\n${text.replace('\ufeff', '')}`],
    ['with empty rows', (text) => text.replaceAll('\n', '\n\n')],
    ['with old Mac line ends', (text) => text.replace(/\r?\n/g, '\r')]
  ])('%s', (_, save) => {
    const { payments, closing } = (asks ? readAsked : readStatement)(save(sample(file)));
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
  ['Date,Name\n2025-01-02,x', 'Row 1 names no column for the amount'],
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

test.each([
  ['above', 'Closing balance,"1,105.00"\nOpening balance,1000\n@', 1105_00],
  ['below', '@\nOpening balance,1000\nClosing balance,,1105.00', 1105_00],
  ['in one cell', '@\nKontostand am 03.01.2025: 1105.00 EUR', 1105_00],
  ['in a dated row', '@\n2025-01-02,Ending balance,1105.00', 1105_00],
  ['with two dates', 'Balance on 2025-01-01,1000\n@\nBalance on 2025-01-31,1105', 1105_00],
  ['marked as debit', 'Endsaldo,20.00,S\n@', -20_00],
  ['from before the last payment', 'Balance on 2025-01-01,1000\n@', null],
  ['that another one disputes', 'Balance,1000\n@\nBalance,1105', null],
  ['that may be the sum of the rows', '@\nSaldo,,105.00', null]
])('a balance %s', (_, text, closing) => {
  const table = 'Date,Text,Amount\n2025-01-01,Balance,100.00\n2025-01-02,Gift,5.00';
  expect(readStatement(text.replace('@', table))).toMatchObject({
    payments: [{ cents: 100_00 }, { cents: 5_00 }],
    closing
  });
});

test('each table of a file is offered by its title, with its own balance', () => {
  const text = sample('comdirect-two-accounts.csv');
  const { readings } = questionAbout(text);
  expect(readings.map(({ account }) => account)).toEqual([
    expect.stringContaining('Girokonto'),
    expect.stringContaining('Tagesgeld PLUS-Konto')
  ]);
  expect(readStatement(text, { table: readings[0].answer })).toMatchObject({
    payments: [{ cents: -100_00 }, { cents: -37_60 }],
    closing: 812_40
  });
});

test('a fee that the balances show to be part of the amount is not taken twice', () => {
  const text = 'Date,Amount,Fee,Balance\n2025-01-01,10,0,10\n2025-01-02,-3,1,7';
  expect(rowsOf(text)).toEqual(['2025-01-01 1000', '2025-01-02 -300']);
});

describe('an unknown layout', () => {
  const text = sample('unknown-headers.csv');

  test('is shown with its first rows and a guess', () => {
    expect(questionAbout(text, UnknownLayout).question).toMatchObject({
      header: ['Data lançamento', 'Descrição', 'Montante (EUR)', 'Saldo'],
      rows: [['15-10-2025', 'Reforço', '250,00', '1.250,00'], expect.anything()],
      guess: { date: 0, amount: 2, moneyOut: -1, balance: 3 }
    });
  });

  test.each([
    ['unknown-headers.csv', `${text.split('\n')[0]}\n20-12-2025;x;7,00;1.216,50`],
    ['no-header.csv', '20.12.2025;x;;7,00;;;y']
  ])('of %s is remembered, without any text and for no other layout', (file, next) => {
    const { layout } = readAsked(sample(file));
    expect(JSON.stringify(Object.values(layout.answers))).not.toMatch(/[a-z]/i);
    expect(readStatement(next, {}, [layout]).payments).toEqual([
      { date: '2025-12-20', cents: 7_00 }
    ]);
    expect(() => readStatement('Tag;Wert\n20.12.2025;7,00', {}, [layout])).toThrow(UnknownLayout);
  });

  test.each([
    [text.replace('-40,50', 'muito'), 'Row 3: “muito” is not an amount'],
    [text.replace('15-10', '35-10'), 'Row 2: “35-10-2025” is not a date'],
    ['34.12.2026;a;1,00\n15.12.2026;b;2,00', 'Row 1: “34.12.2026” is not a date'],
    [text.replace('(EUR)', '(USD)'), 'is in “USD”']
  ])('%j is refused: %s', (damaged, why) => {
    expect(refusalOf(() => readStatement(damaged, { date: '0', amount: '2' }))).toContain(why);
  });
});

test('50,000 rows are read; one more, or over 10 MB, is refused', () => {
  const withRows = (count) => `Date,Amount\n${'2025-01-02,5\n'.repeat(count)}`;
  expect(readStatement(withRows(50_000)).payments).toHaveLength(50_000);
  expect(refusalOf(() => readStatement(withRows(50_001)))).toContain('over 50,000 rows');
  expect(refusalOf(() => readStatement('x'.repeat(10 * 2 ** 20 + 1)))).toContain('over 10 MB');
});

test('the order of day and month is not asked if only one reading is in the past', () => {
  const lastDate = (second, today) =>
    readStatement(`Date,Amount\n01/01/2027,5\n${second}/2027,5`, {}, [], today).asOf;
  expect(lastDate('02/01', '2027-01-02')).toBe('2027-01-02');
  expect(lastDate('01/02', '2027-01-02')).toBe('2027-01-02');
  for (const today of ['2026-06-01', '2027-01-30', '2027-02-01'])
    expect(() => lastDate('02/01', today)).toThrow(AmbiguousStatement);
});
