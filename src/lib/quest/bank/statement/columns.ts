import { problem } from '$lib/core/errors/error';
import { excerpt } from './cell';
import { AmbiguousStatement, type Answers } from './questions';

/** Accents and signs drop out, so that a header matches in whichever encoding it was saved. */
export const lettersOf = (text: string): string =>
  text.toLowerCase().replace(/\b(?:r|us)\$|[^a-z]/g, '');

/** How the letters of a name for money may end, as in "Saldo in EUR". */
export const IN_CURRENCY = '(?:in|em)?(?:euro?|brl|gbp|usd|chf)?';
const ofMoney = (names: string): RegExp => new RegExp(`^(?:${names})${IN_CURRENCY}$`);

/** Each column's names in English, German and Portuguese, best first. */
const NAMES = {
  date: [
    /^(buchungstag|buchungsdatum|buchung|bookingdate|completeddate|datecompleted|datumdesabschlusses)$/,
    /^data(d[aeo])?(lanc?amento|mov(imento|imenta(ca)?o)?)$/,
    /^(date|datum|data|transactiondate)$/,
    /^(valuedate|valuta|valutadatum|wertstellung|wertstellungsdatum)$/
  ],
  amount: [
    /^(betrag|amount|umsatz)(in)?(euro|(?!art|typ)[a-z]{3})?$/,
    ofMoney('valor|(money|paid)inout')
  ],
  moneyIn: [ofMoney('haben|eingang|credit|paidin|moneyin|cre?ditos?|entradas?')],
  moneyOut: [ofMoney('soll|ausgang|debit|paidout|moneyout|de?bitos?|sai?das?')],
  fee: [ofMoney('fees?|geb(ue|u)?hr(en)?')],
  tax: [ofMoney('tax(es)?|taxwithheld|steuern?')],
  balance: [ofMoney('saldos?|saldonachbuchung|balance|kontostand')],
  status: [/^(status|state|info|situa(ca)?o)$/],
  account: [/^(product|produkt|accountname|(iban)?auftragskonto)$/],
  currency: [/^(w(ae|a)?hrung|currency|moeda)$/]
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
