// A file that names no currency is taken to be in the ledger's.
import { fail } from '$lib/core/errors/error';
import type { Currency } from '$lib/core/money';
import { isSignOf, otherCurrencyIn } from '$lib/quest/bank/amounts';
import { excerpt, type Cell, type Row } from './cell';
import { columnsNamed, lettersOf } from './columns';

const CODE_IN_HEADING = /^(?:betrag|amount|umsatz)(?:in)?([a-z]{3})$/;

/** Takes a currency's name or sign, which may be empty or have been lost to the encoding. */
const isOther = (own: Currency, name = ''): boolean =>
  !/^(\ufffd|$)/.test(name) && !isSignOf(own, name.split(' ')[0]);

/** Refuses text that mentions another currency anywhere, as "12.50 USD" does. */
export function checkTextCurrency({ row, text }: Cell, own: Currency): void {
  const currency = otherCurrencyIn(text, own);
  if (currency) fail('statement.rowCurrency', { row, currency });
}

export function checkRowCurrency({ row, cells }: Row, columns: number[], own: Currency): void {
  const currency = columns.map((at) => cells[at]).find((text) => isOther(own, text));
  if (currency) fail('statement.rowCurrency', { row, currency: excerpt(currency) });
}

/** Checks a line such as "Währung;CHF" above the header. */
export function checkAccountCurrency(preamble: Row[], own: Currency): void {
  const line = preamble.find(({ cells }) => columnsNamed(cells, 'currency')[0] === 0);
  const currency = line?.cells[1] ?? '';
  if (isOther(own, currency)) fail('statement.accountCurrency', { currency: excerpt(currency) });
}

/** Checks a heading such as "Amount (USD)". */
export function checkHeadingCurrency(heading: string, own: Currency): void {
  const code = CODE_IN_HEADING.exec(lettersOf(heading))?.[1].toUpperCase();
  const currency = isOther(own, code) ? code : otherCurrencyIn(heading, own);
  if (currency) fail('statement.columnCurrency', { heading: excerpt(heading), currency });
}
