import { SLOT_COUNT } from '$lib/thrifty/rules/constants';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';

const MOST_STEPS = 120;
const MOST_ITEMS = 40;
/** Of the items that a good player wants, about this many are in reach. */
const REACHED = 0.85;

function priceOdds({ categories, priceStep }: ModeRules): Map<number, number> {
  const odds = new Map<number, number>();
  for (const { minPrice, maxPrice, share } of Object.values(categories)) {
    const [from, to] = [minPrice / priceStep, maxPrice / priceStep];
    for (let steps = from; steps <= to; steps++)
      odds.set(steps, (odds.get(steps) ?? 0) + share / 100 / (to - from + 1));
  }
  return odds;
}

/** `[items to come][empty slots][credits in price steps]`, each item being taken if that helps. */
function tableFor(rules: ModeRules): number[][][] {
  const prices = [...priceOdds(rules)];
  const table = [
    Array.from({ length: SLOT_COUNT + 1 }, (_, empty) =>
      Array.from({ length: MOST_STEPS }, (_, credits) => Number(empty + credits === 0))
    )
  ];
  while (table.length <= MOST_ITEMS) {
    const later = table[table.length - 1];
    const gain = (empty: number, credits: number, passing: number): number =>
      prices.reduce(
        (sum, [price, odds]) =>
          sum + odds * Math.max(0, (later[empty - 1]?.[credits - price] ?? 0) - passing),
        0
      );
    table.push(
      later.map((row, empty) =>
        row.map((passing, credits) => passing + REACHED * gain(empty, credits, passing))
      )
    );
  }
  return table;
}

const tables = new WeakMap<ModeRules, number[][][]>();

/** The chance of spending exactly `credits` on `empty` slots, with this many items still to fall. */
export function exactOdds(rules: ModeRules, items: number, empty: number, credits: number): number {
  const table = tables.get(rules) ?? tableFor(rules);
  tables.set(rules, table);
  const row = table[Math.max(0, Math.min(MOST_ITEMS, Math.floor(items)))][empty];
  return row[credits / rules.priceStep] ?? 0;
}
