import { euros, MAX_CENTS, MoneyError, readEuros, type DecimalMark } from '$lib/quest/bank/euros';
import { badCell, Doubt, quoted, type Answers, type Cell } from './doubts';

const MARKS: DecimalMark[] = [',', '.'];
const OTHER_CURRENCY =
  /[$£¥]|\b(USD|GBP|CHF|PLN|CZK|HUF|RON|SEK|NOK|DKK|TRY|JPY|CAD|AUD|NZD|INR|CNY)\b/i;

export const notEuros = (where: string, currency: string): MoneyError =>
  new MoneyError(`${where} is in ${currency}, and Savings Quest counts euros only.`);

export function checkForEuros(text: string, where: string): void {
  const [currency] = OTHER_CURRENCY.exec(text) ?? [];
  if (currency) throw notEuros(where, currency);
}

function centsIn(text: string, mark: DecimalMark): number | null {
  const exact = readEuros(text, mark);
  // A spreadsheet may write 176.10 as 176.09999999999999.
  const isWholeCents = exact !== null && Math.abs(exact - Math.round(exact)) < 0.001;
  return isWholeCents ? Math.round(exact) : null;
}

function markOf(cells: Cell[], answers: Answers): DecimalMark {
  const misfits = MARKS.map((mark) => cells.findIndex(({ text }) => centsIn(text, mark) === null));
  const fitting = MARKS.filter((_, at) => misfits[at] < 0);
  if (fitting.length === 0) {
    const cell = cells[Math.max(...misfits)];
    checkForEuros(cell.text, `Row ${cell.row}`);
    const isAmount = MARKS.some((mark) => centsIn(cell.text, mark) !== null);
    throw badCell(cell, isAmount ? 'has another decimal mark than the rest' : 'is not an amount');
  }
  const unclear = cells.find(({ text }) => centsIn(text, ',') !== centsIn(text, '.'));
  if (fitting.length === 1 || !unclear) return fitting[0];
  if (answers.mark) return answers.mark as DecimalMark;
  throw new Doubt(
    `Row ${unclear.row}: the mark in ${quoted(unclear.text)} could stand for thousands or for cents. Which amount is it?`,
    'mark',
    MARKS.map((mark) => [mark, euros(centsIn(unclear.text, mark) ?? 0)])
  );
}

/** Settles the file's decimal mark from all of its sums, and returns how to read each. An empty one is 0. */
export function sumReader(cells: Cell[], answers: Answers): (cell: Cell) => number {
  const mark = markOf(
    cells.filter(({ text }) => text),
    answers
  );
  return (cell) => {
    const cents = centsIn(cell.text, mark) ?? 0;
    if (Math.abs(cents) > MAX_CENTS) throw badCell(cell, 'is more than Savings Quest counts');
    return cents;
  };
}
