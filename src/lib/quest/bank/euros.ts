import { truncated } from '$lib/core/truncate';

/** The most that one amount, or a whole account, may be. */
export const MAX_CENTS = 100_000_000_00;

/** A refusal that changed nothing. The message names the cause, in words fit to show. */
export class MoneyError extends Error {}

const formats = [0, 2].map(
  (digits) =>
    new Intl.NumberFormat('en', {
      style: 'currency',
      currency: 'EUR',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits
    })
);
const written = (format: Intl.NumberFormat, cents: number): string =>
  format.format(cents / 100 || 0).replace('-', '−');

export const euros = (cents: number): string => written(formats[1], cents);
export const wholeEuros = (cents: number): string => written(formats[0], cents);
export const shortEuros = (cents: number): string => written(formats[cents % 100 ? 1 : 0], cents);
export const signedEuros = (cents: number): string => (cents > 0 ? '+' : '') + euros(cents);

export type DecimalMark = ',' | '.';
const GROUP = "[ '’\\u00a0\\u202f\\ufffd]";
const SHAPES = {
  ',': new RegExp(`^(\\d*|[1-9]\\d{0,2}(?:(?:\\.|${GROUP})\\d{3})+)(?:,(\\d*))?$`),
  '.': new RegExp(`^(\\d*|[1-9]\\d{0,2}(?:(?:,|${GROUP})\\d{3})+)(?:\\.(\\d*))?$`)
};
// A euro sign saved as Windows-1252 arrives as U+FFFD.
const CURRENCY = /^([-+−(\s]*)(?:€|euros?|eur|\ufffd+)|(?:€|euros?|eur|\ufffd+)(?=[-)\s]*$)/gi;
const LONGEST = 40;

/** The cents that `text` stands for with this decimal mark, not yet rounded, or null. */
export function readEuros(text: string, mark: DecimalMark): number | null {
  if (text.length > LONGEST) return null;
  const bare = text
    .trim()
    .replace(CURRENCY, '$1')
    .replace(/[−–]/g, '-')
    .replace(/[,.]-+\s*$/, '');
  const [, before, digits, after] = /^\s*([-+(]?)\s*(.*?)\s*([-+)]?)\s*$/s.exec(bare) ?? [];
  const [, whole, fraction = ''] = SHAPES[mark].exec(digits) ?? [];
  if (!whole && !fraction) return null;
  const padded = fraction.padEnd(2, '0');
  const cents = Number(`${whole.replace(/\D/g, '')}${padded.slice(0, 2)}.${padded.slice(2)}`);
  return /[-(]/.test(before + after) ? -cents : cents;
}

/** What a typed amount can mean, in cents: one figure, or two when it has to be shown back. */
export function meaningsOf(typed: string): number[] {
  const text = typed.normalize('NFKC').trim();
  if (!text) throw new MoneyError('Type an amount, such as 12.50.');
  const readings = [readEuros(text, ','), readEuros(text, '.')].filter((cents) => cents !== null);
  if (readings.length === 0)
    throw new MoneyError(`“${truncated(text, 20)}” is not an amount in euros. Type it like 12.50.`);
  if (readings[0] < 0) throw new MoneyError('Type the amount without a minus sign.');
  if (!readings.some(Number.isInteger))
    throw new MoneyError('Euros have two decimal places at most.');
  if (Math.max(...readings) > MAX_CENTS)
    throw new MoneyError(`The most that fits is ${shortEuros(MAX_CENTS)}.`);
  return [...new Set(readings.map(Math.round))].sort((a, b) => b - a);
}
