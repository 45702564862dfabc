import { fail, problem } from '$lib/core/errors/error';
import { DECIMAL_MARKS, MAX_CENTS, readCents, type DecimalMark } from '$lib/quest/bank/amounts';
import { cellExcerpt, type Cell } from './cell';
import { AmbiguousStatement, type Answers } from './questions';

/** Brazilian banks may write "50,00 D" for a debit and "50,00 C" for a credit. */
const MARKED = /^[-+]?(.*[.,]\d\d) ?(?:C|(D))$/i;
const withSign = (text: string): string =>
  text.replace(MARKED, (_, amount, debit) => (debit ? `-${amount}` : amount));

function centsIn(text: string, mark: DecimalMark): number | null {
  const exact = readCents(withSign(text), mark);
  // A spreadsheet may write 176.10 as 176.09999999999999.
  const isWholeCents = exact !== null && Math.abs(exact - Math.round(exact)) < 0.001;
  return isWholeCents ? Math.round(exact) : null;
}

export const isAmount = (text: string): boolean =>
  DECIMAL_MARKS.some((mark) => centsIn(text, mark) !== null);

function refuseAmount(cell: Cell): never {
  if (isAmount(cell.text)) fail('statement.mixedDecimalMarks', cellExcerpt(cell));
  fail('statement.notAnAmount', cellExcerpt(cell));
}

function decimalMarkOf(cells: Cell[], answers: Answers): DecimalMark {
  const firstUnreadable = DECIMAL_MARKS.map((mark) =>
    cells.findIndex(({ text }) => centsIn(text, mark) === null)
  );
  const possible = DECIMAL_MARKS.filter((_, at) => firstUnreadable[at] < 0);
  // The mark that reads further into the file is more likely the right one.
  if (possible.length === 0) refuseAmount(cells[Math.max(...firstUnreadable)]);
  const unclear = cells.find(({ text }) => centsIn(text, ',') !== centsIn(text, '.'));
  if (possible.length === 1 || !unclear) return possible[0];
  const answered = DECIMAL_MARKS.find((mark) => mark === answers.mark);
  if (answered) return answered;
  throw new AmbiguousStatement(
    problem('statement.whichDecimalMark', cellExcerpt(unclear)),
    'mark',
    DECIMAL_MARKS.map((mark) => ({ answer: mark, cents: centsIn(unclear.text, mark) ?? 0 }))
  );
}

/** Gives a cell's amount in cents, and 0 for an empty cell. */
export type AmountReader = (cell: Cell) => number;

/** Takes all of a file's amounts, because one 12,50 settles what 1.200 means. */
export function amountReader(cells: Cell[], answers: Answers): AmountReader {
  const filled = cells.filter(({ text }) => text);
  const mark = decimalMarkOf(filled, answers);
  return (cell) => {
    const cents = (cell.text && centsIn(cell.text, mark)) || 0;
    if (Math.abs(cents) > MAX_CENTS) fail('statement.amountTooLarge', cellExcerpt(cell));
    return cents;
  };
}
