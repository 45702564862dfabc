import { problem } from '$lib/core/errors/error';
import { excerpt } from './cell';
import { AmbiguousStatement, type Answers } from './questions';

/** Umlauts and signs drop out, so that a header matches in whichever encoding it was saved. */
export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');

/** Each column's names, best first. An amount's name may end in its currency. */
const NAMES = {
  date: [
    /^(buchungstag|buchungsdatum|buchung|bookingdate|completeddate|datecompleted|datumdesabschlusses)$/,
    /^(date|datum|transactiondate)$/,
    /^(valuedate|valuta|valutadatum|wertstellung|wertstellungsdatum)$/
  ],
  amount: [/^(betrag|amount|umsatz)(in)?(euro|(?!art|typ)[a-z]{3})?$/, /^(money|paid)inout(eur)?$/],
  moneyIn: [/^(haben|eingang|credit|paidin|moneyin)(in)?(eur)?$/],
  moneyOut: [/^(soll|ausgang|debit|paidout|moneyout)(in)?(eur)?$/],
  fee: [/^(fees?|geb(ue|u)?hr(en)?)(eur)?$/],
  tax: [/^(tax(es)?|taxwithheld|steuern?)(eur)?$/],
  balance: [/^(saldo|saldonachbuchung|balance|kontostand)(in)?(eur)?$/],
  status: [/^(status|state|info)$/],
  account: [/^(product|produkt|accountname|(iban)?auftragskonto)$/],
  currency: [/^(w(ae|a)?hrung|currency)$/]
};
export type Column = keyof typeof NAMES;

/** If several columns have one of these names, the player is asked. Otherwise the first is taken. */
const QUESTIONS = {
  date: 'statement.whichDateColumn',
  amount: 'statement.whichAmountColumn',
  balance: 'statement.whichBalanceColumn',
  fee: 'statement.whichFeeColumn'
} as const;
const MAX_COLUMNS_OFFERED = 6;

/** The indexes of the columns that have the best of this column's names. */
export function columnsNamed(header: string[], column: Column): number[] {
  const headings = header.map(lettersOf);
  const byName = NAMES[column].map((name) =>
    headings.flatMap((heading, at) => (name.test(heading) ? at : []))
  );
  return byName.find((indexes) => indexes.length > 0) ?? [];
}

const has = (header: string[], column: Column): boolean => columnsNamed(header, column).length > 0;

export const hasDates = (header: string[]): boolean => has(header, 'date');

export const hasAmounts = (header: string[]): boolean =>
  has(header, 'amount') || (has(header, 'moneyIn') && has(header, 'moneyOut'));

/** The column's index, or -1 if there is none. */
export function findColumn(header: string[], column: Column, answers: Answers): number {
  if (column !== 'account' && answers[column]) return Number(answers[column]);
  const indexes = columnsNamed(header, column);
  if (indexes.length < 2 || !(column in QUESTIONS)) return indexes[0] ?? -1;
  const question = problem(QUESTIONS[column as keyof typeof QUESTIONS]);
  const readings = indexes
    .slice(0, MAX_COLUMNS_OFFERED)
    .map((at) => ({ answer: String(at), column: at + 1, heading: excerpt(header[at]) }));
  throw new AmbiguousStatement(question, column, readings);
}
