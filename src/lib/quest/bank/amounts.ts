import { plainDigits } from '$lib/core/digits';
import { fail } from '$lib/core/errors/error';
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
// A euro sign saved as Windows-1252 arrives as U+FFFD.
const CURRENCY = /^([-+−(\s]*)(?:€|euros?|eur|\ufffd+)|(?:€|euros?|eur|\ufffd+)(?=[-)\s]*$)/gi;
const MAX_LENGTH = 40;

/** The cents that `text` stands for with this decimal mark, not yet rounded, or null. */
export function readEuros(text: string, mark: DecimalMark): number | null {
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
  const readings = DECIMAL_MARKS.flatMap((mark) => readEuros(text, mark) ?? []);
  if (readings.length === 0) fail('amount.notEuros', { text: truncated(text, 20) });
  if (readings[0] < 0) fail('amount.negative');
  if (!readings.some(Number.isInteger)) fail('amount.tooManyDecimals');
  if (Math.max(...readings) > MAX_CENTS) fail('amount.tooLarge', { cents: MAX_CENTS });
  return [...new Set(readings.map(Math.round))].sort((a, b) => b - a);
}
