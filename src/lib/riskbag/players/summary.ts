import type { Item } from '$lib/riskbag/rules/items';
import type { Match } from '$lib/riskbag/rules/match';
import { rulesOf } from '$lib/riskbag/rules/rules-of';
import { tradesFor } from '$lib/riskbag/rules/trades';

export interface TurnSummary {
  round: number;
  seat: number;
  draws: number;
  bust: boolean;
}

export interface MatchSummary {
  last: Match;
  turns: TurnSummary[];
  purchases: Item[];
  /** How many players could afford one of their offers at the first market. */
  firstBuyers: number;
}

function buyersIn(match: Match): number {
  const rules = rulesOf(match);
  return match.seats.filter(({ offers, vault }) =>
    offers.some((item) => tradesFor(rules, vault, item))
  ).length;
}

/** `states` is a match at its start and after each move, because a log keeps only its latest entries. */
export function summarise(states: Iterable<Match>): MatchSummary {
  const turns: TurnSummary[] = [];
  const purchases: Item[] = [];
  let firstBuyers = 0;
  let last: Match | undefined;
  for (const match of states) {
    const seenId = last?.log.at(-1)?.id ?? 0;
    for (const entry of match.log) {
      if (entry.id <= seenId) continue;
      if (entry.type === 'turn')
        turns.push({ round: match.round, seat: entry.seat, draws: 0, bust: false });
      else if (entry.type === 'drew') turns[turns.length - 1].draws++;
      else if (entry.type === 'bust') turns[turns.length - 1].bust = true;
      else if (entry.type === 'bought') purchases.push(entry.item);
      else if (entry.type === 'market' && match.round === 1) firstBuyers = buyersIn(match);
    }
    last = match;
  }
  return { last: last as Match, turns, purchases, firstBuyers };
}
