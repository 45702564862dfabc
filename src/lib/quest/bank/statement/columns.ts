import { Doubt, quoted, type Answers } from './doubts';

/** Umlauts and signs drop out, so that a header matches in whichever encoding it was saved. */
export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');

/** Each column's names, best first. A sum's name may end in its currency. */
const NAMES = {
  date: [
    /^(buchungstag|buchungsdatum|buchung|bookingdate|completeddate|datecompleted|datumdesabschlusses)$/,
    /^(date|datum|transactiondate)$/,
    /^(valuedate|valuta|valutadatum|wertstellung|wertstellungsdatum)$/
  ],
  amount: [/^(betrag|amount|umsatz)(in)?(euro|(?!art|typ)[a-z]{3})?$/],
  moneyIn: [/^(haben|eingang|credit|paidin|moneyin)(in)?(eur)?$/],
  moneyOut: [/^(soll|ausgang|debit|paidout|moneyout)(in)?(eur)?$/],
  fee: [/^(fees?|geb(ue|u)?hr(en)?)(eur)?$/],
  balance: [/^(saldo|saldonachbuchung|balance|kontostand)(in)?(eur)?$/],
  status: [/^(status|state|info)$/],
  account: [/^(product|produkt|accountname|(iban)?auftragskonto)$/],
  currency: [/^(w(ae|a)?hrung|currency)$/]
};
export type Column = keyof typeof NAMES;

/** The places of the columns that could be this one. */
export function candidates(header: string[], column: Column): number[] {
  const names = header.map(lettersOf);
  const ranked = NAMES[column].map((name) =>
    names.flatMap((own, at) => (name.test(own) ? at : []))
  );
  return ranked.find((places) => places.length > 0) ?? [];
}

export const hasDates = (header: string[]): boolean => candidates(header, 'date').length > 0;

export const hasAmounts = (header: string[]): boolean =>
  candidates(header, 'amount').length > 0 ||
  candidates(header, 'moneyIn').length * candidates(header, 'moneyOut').length > 0;

/** The column's place, or -1 if there is none. */
export function placeOf(header: string[], column: Column, answers: Answers): number {
  const places = candidates(header, column);
  if (places.length < 2 || !['date', 'amount', 'balance', 'fee'].includes(column))
    return places[0] ?? -1;
  if (answers[column]) return Number(answers[column]);
  throw new Doubt(
    `More than one column could hold the ${column}. Which is it?`,
    column,
    places.slice(0, 6).map((at) => [String(at), `Column ${at + 1}, ${quoted(header[at])}`])
  );
}
