import type { MatchSummary } from '$lib/riskbag/players/summary';
import { ITEMS, type Item } from '$lib/riskbag/rules/items';
import { markdownTable, percent } from './table';

/** How many turns had each number of draws. */
type DrawCounts = number[];

const sumOf = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);

function medianOf(counts: DrawCounts): number {
  let below = Math.floor(sumOf(counts) / 2);
  return counts.findIndex((count = 0) => (below -= count) < 0);
}

/** Adds up simulated matches of Risk Bag, without keeping them. */
export class RiskBagBalance {
  private readonly draws: DrawCounts = [];
  private readonly firstDraws: DrawCounts = [];
  private readonly purchases = new Map<Item, number>();
  private busts = 0;
  private players = 0;
  private firstBuyers = 0;

  add({ last, turns, purchases, firstBuyers }: MatchSummary): void {
    for (const { round, draws, bust } of turns) {
      this.draws[draws] = (this.draws[draws] ?? 0) + 1;
      if (round === 1) this.firstDraws[draws] = (this.firstDraws[draws] ?? 0) + 1;
      if (bust) this.busts++;
    }
    for (const item of purchases) this.purchases.set(item, (this.purchases.get(item) ?? 0) + 1);
    this.players += last.seats.length;
    this.firstBuyers += firstBuyers;
  }

  tables(): string {
    const measures = [
      ['Median draws a turn, in round 1', String(medianOf(this.firstDraws))],
      ['Median draws a turn, overall', String(medianOf(this.draws))],
      ['Turns that bust', percent(this.busts / sumOf(this.draws))],
      ['Players who can buy at the first market', percent(this.firstBuyers / this.players)]
    ];
    const bought = Math.max(1, sumOf([...this.purchases.values()]));
    const shares = ITEMS.map((item) => [item, percent((this.purchases.get(item) ?? 0) / bought)]);
    return [
      markdownTable(['Measure', 'Result'], measures),
      markdownTable(['Item', 'Share of purchases'], shares)
    ].join('\n\n');
  }
}
