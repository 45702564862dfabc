import { plainDigits } from '$lib/core/digits';
import { fail } from '$lib/core/errors/error';
import { formatDecimal } from '$lib/core/format';
import { currentCurrency, type Currency } from '$lib/core/money';
import { truncated } from '$lib/core/truncate';

/** The most that one amount, or a whole account, may be. */
export const MAX_CENTS = 100_000_000_00;

export type DecimalMark = ',' | '.';
export const DECIMAL_MARKS: DecimalMark[] = [',', '.'];

const THOUSANDS_GAP = "[ '’\\u00a0\\u202f\\ufffd]";
const NUMBER_PATTERNS = {
  ',': new RegExp(`^(\\d*|[1-9]\\d{0,2}(?:(?:\\.|${THOUSANDS_GAP})\\d{3})+)(?:,(\\d*))?$`),
  '.': new RegExp(`^(\\d*|[1-9]\\d{0,2}(?:(?:,|${THOUSANDS_GAP})\\d{3})+)(?:\\.(\\d*))?$`)
};
/** How each currency may be written beside an amount. */
const SIGNS: Record<Currency, string> = {
  EUR: '€|euros?|eur',
  BRL: 'r\\$|reais|brl',
  GBP: '£|gbp',
  USD: '(?:us)?\\$|usd',
  CHF: 'chf'
};
const SIGN = Object.values(SIGNS).join('|');
// A euro or pound sign saved as Windows-1252 arrives as U+FFFD.
const CURRENCY = new RegExp(
  `^([-+−(\\s]*)(?:${SIGN}|\ufffd+)|(?:${SIGN}|\ufffd+)(?=[-)\\s]*$)`,
  'gi'
);
const ANY_CURRENCY = new RegExp(
  `^(?:${SIGN}|¥|pln|czk|huf|ron|sek|nok|dkk|try|jpy|cad|aud|nzd|inr|cny)$`,
  'i'
);
const MAX_LENGTH = 40;

export const isSignOf = (currency: Currency, text: string): boolean =>
  new RegExp(`^(?:${SIGNS[currency]})$`, 'i').test(text);

/** The first sign or code in `text` that stands for another currency than `own`. */
export const otherCurrencyIn = (text: string, own: Currency): string | undefined =>
  text
    .match(/\b(?:r|us)\$|[$€£¥]|\p{L}+/giu)
    ?.find((word) => ANY_CURRENCY.test(word) && !isSignOf(own, word));

/** The cents that `text` stands for with this decimal mark, in any currency, not yet rounded, or null. */
export function readCents(text: string, mark: DecimalMark): number | null {
  if (text.length > MAX_LENGTH) return null;
  const signed = plainDigits(text)
    .trim()
    .replace(CURRENCY, '$1')
    .replace(/[−–]/g, '-')
    .replace(/[,.]-+\s*$/, '');
  const [, before, digits, after] = /^\s*([-+(]?)\s*(.*?)\s*([-+)]?)\s*$/s.exec(signed) ?? [];
  const [, whole, fraction = ''] = NUMBER_PATTERNS[mark].exec(digits) ?? [];
  if (!whole && !fraction) return null;
  const padded = fraction.padEnd(2, '0');
  const cents = Number(`${whole.replace(/\D/g, '')}${padded.slice(0, 2)}.${padded.slice(2)}`);
  return /[-(]/.test(before + after) ? -cents : cents;
}

/** What a typed amount can mean, in cents. With two readings, the player has to choose. */
export function readTypedAmount(typed: string): number[] {
  const text = typed.normalize('NFKC').trim();
  if (!text) fail('amount.empty');
  const currency = otherCurrencyIn(text, currentCurrency());
  if (currency) fail('amount.otherCurrency', { currency });
  const readings = DECIMAL_MARKS.flatMap((mark) => readCents(text, mark) ?? []);
  if (readings.length === 0) fail('amount.notANumber', { text: truncated(text, 20) });
  if (readings[0] < 0) fail('amount.negative');
  if (!readings.some(Number.isInteger)) fail('amount.tooManyDecimals');
  if (Math.max(...readings) > MAX_CENTS) fail('amount.tooLarge', { cents: MAX_CENTS });
  // 1.234 is a thousand to somebody whose language writes it so.
  const usual = readCents(text, formatDecimal(0, 1).includes(',') ? ',' : '.');
  if (Number.isInteger(usual)) return [usual as number];
  return [...new Set(readings.map(Math.round))].sort((a, b) => b - a);
}
