import { fail } from '$lib/core/errors/error';
import { excerpt, type Cell, type Row } from './cell';
import { columnsNamed, lettersOf } from './columns';

const OTHER_CURRENCY =
  /[$£¥]|\b(USD|GBP|CHF|PLN|CZK|HUF|RON|SEK|NOK|DKK|TRY|JPY|CAD|AUD|NZD|INR|CNY)\b/i;
const CODE_IN_HEADING = /^(?:betrag|amount|umsatz)(?:in)?([a-z]{3})$/;

/** Takes a currency's name or sign. An empty one counts as euros. */
const isEuros = (currency = ''): boolean => /^(eur|€|\ufffd|$)/i.test(currency);

/** Refuses text that mentions another currency anywhere, as "12.50 USD" does. */
export function checkTextCurrency({ row, text }: Cell): void {
  const [currency] = OTHER_CURRENCY.exec(text) ?? [];
  if (currency) fail('statement.rowNotEuros', { row, currency });
}

export function checkRowCurrency({ row, cells }: Row, currencyColumns: number[]): void {
  const currency = currencyColumns.map((at) => cells[at]).find((text) => !isEuros(text));
  if (currency) fail('statement.rowNotEuros', { row, currency: excerpt(currency) });
}

/** Checks a line such as "Währung;CHF" above the header. */
export function checkAccountCurrency(preamble: Row[]): void {
  const line = preamble.find(({ cells }) => columnsNamed(cells, 'currency')[0] === 0);
  const currency = line?.cells[1] ?? '';
  if (!isEuros(currency)) fail('statement.accountNotEuros', { currency: excerpt(currency) });
}

/** Checks a heading such as "Amount (USD)". */
export function checkHeadingCurrency(heading: string): void {
  const code = CODE_IN_HEADING.exec(lettersOf(heading))?.[1].toUpperCase();
  const currency = isEuros(code) ? OTHER_CURRENCY.exec(heading)?.[0] : code;
  if (currency) fail('statement.columnNotEuros', { heading: excerpt(heading), currency });
}
