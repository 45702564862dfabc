import { locale, perLanguage } from './language.ts';

const numbers = perLanguage((locale) => new Intl.NumberFormat(locale));
const pluralRules = perLanguage((locale) => new Intl.PluralRules(locale));

export const formatNumber = (value: number): string => numbers().format(value).replace('-', '−');

export const formatSigned = (value: number): string =>
  (value >= 0 ? '+' : '') + formatNumber(value);

/** With exactly this many digits after the decimal mark. */
export const formatDecimal = (value: number, digits: number): string =>
  value
    .toLocaleString(locale(), { minimumFractionDigits: digits, maximumFractionDigits: digits })
    .replace('-', '−');

/** 0.25 is 25%. */
export const formatPercent = (share: number, mostDigits = 0): string =>
  share
    .toLocaleString(locale(), { style: 'percent', maximumFractionDigits: mostDigits })
    .replace('-', '−');

export const formatList = (items: string[], type?: 'conjunction' | 'disjunction'): string =>
  new Intl.ListFormat(locale(), { type }).format(items);

/** A day that is written as 2026-12-31, which is the same day in every time zone. */
export const formatDay = (day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(locale(), { ...options, timeZone: 'UTC' });

/** The order of a message's forms in a catalogue. Whatever a language has beyond its forms is the last. */
const PLURAL_ORDER: Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

/**
 * A whole sentence in the form that fits `count`. `#` stands for the count, and a name in braces for
 * one of `values`. The build puts the language's own forms in place of the list, which must be literal.
 */
export function plural(
  count: number,
  forms: string[],
  values: Record<string, string | number> = {}
): string {
  const rules = pluralRules();
  const used = PLURAL_ORDER.filter((it) => rules.resolvedOptions().pluralCategories.includes(it));
  // The standard rule makes zero singular in Brazil, where people write "0 pontos".
  const form = (count && forms[used.indexOf(rules.select(count))]) || forms[forms.length - 1];
  return form.replace(/#|{(\w+)}/g, (_, name) => (name ? `${values[name]}` : formatNumber(count)));
}
