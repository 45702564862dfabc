import { isAmount } from './amount-cells';
import type { Cell, Row } from './cell';
import { IN_CURRENCY, lettersOf } from './columns';
import { readDate } from './dates';

const BALANCE = '(?:konto|account)?(?:saldo|kontostand|balance|solde)';
const ON_DATE = `(?:vom|am|per|zum|on|asof|asat|at|au|al|em)?${IN_CURRENCY}`;
const label = (before: string, after: string): RegExp =>
  new RegExp(`^(?:(?:${before})${BALANCE}|${BALANCE}(?:${after}))${ON_DATE}$`);

const LABELS = {
  opening: label(
    'alter|letzter|anfangs|start(?:ing)?|opening|previous|begin(?:ning)?|initial|old|ancien',
    'alt|vortrag|ini[ctz]iale?|anterior|broughtforward'
  ),
  closing: label(
    'neuer|aktueller|end(?:ing)?|(?:ab)?schluss|closing|new|current|final|eind|nouveau',
    'neu|finale?|ac?tual|carriedforward'
  ),
  daily: label('tages', '(?:total|final)?(?:disponi?vel)?(?:do)?dia'),
  plain: label('', '')
};
type Kind = keyof typeof LABELS;
/** Banco do Brasil's closing line. */
const SPACED_OUT = /^S A L D O$/i;
const MENTION = new RegExp(`${BALANCE}|${SPACED_OUT.source}`, 'i');
const MAX_LABEL_LENGTH = 80;

/** A balance that the file gives on a line of its own. Its text is empty if it is unclear. */
export interface BalanceLine extends Cell {
  kind: Kind;
  date: string | null;
  cells: string[];
}

/** Reads lines such as "Kontostand vom 09.12.2025:;1.137,70 €" and "Closing balance: 12.50". */
export function balanceLine({ row, cells }: Row): BalanceLine | undefined {
  const at = cells.findIndex((text) => text.length <= MAX_LABEL_LENGTH && MENTION.test(text));
  if (at < 0) return;
  const [, words, rest = ''] = /^(\D*?)((?:[-−+€£$]|R\$ ?)*\d.*)?$/s.exec(cells[at]) ?? [];
  const kind = SPACED_OUT.test(words)
    ? 'closing'
    : (Object.keys(LABELS) as Kind[]).find((one) => LABELS[one].test(lettersOf(words)));
  // A payment's memo may say "Balance" too.
  if (!kind || (kind === 'plain' && cells.slice(0, at).some(Boolean))) return;
  const after = [...rest.split(/:(?: +|$)/), ...cells.slice(at + 1)];
  const date = [...after, ...cells].map((text) => readDate(text)).find(Boolean) ?? null;
  const amounts = after.filter((text) => isAmount(text) && !readDate(text));
  // Two amounts may be one that an unquoted decimal comma has split.
  return { row, kind, date, cells, text: new Set(amounts).size === 1 ? amounts[0] : '' };
}

/** The line that gives the balance after the last payment, unless the lines disagree. */
export function closingLine(lines: BalanceLine[], lastDate: string): BalanceLine | undefined {
  const dateOf = ({ date }: BalanceLine): string => date ?? lastDate;
  const current = lines.filter((line) => line.kind !== 'opening' && dateOf(line) >= lastDate);
  const named = current.filter(({ kind }) => kind === 'closing');
  const best = (named.length > 0 ? named : current).sort((a, b) =>
    dateOf(b).localeCompare(dateOf(a))
  );
  const [line] = best;
  const isDisputed = best.some((one) => dateOf(one) === dateOf(line) && one.text !== line.text);
  return line?.text && !isDisputed ? line : undefined;
}
