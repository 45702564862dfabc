import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import { gearOf, type Gear, type Outcome, type Round } from '$lib/thrifty/rules/round';
import { factsOfRound, type RoundResult } from '$lib/thrifty/rules/score';
import { comboOf, matchRulesOf, powerOf, spentIn } from './power';

/** 0 is the player whose run it is, and 1 is their rival. */
export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];
export const otherThan = (side: Side): Side => (side ? 0 : 1);

/** One round of a match, as the first side saw it. `budget` is the bank that they began it with. */
export interface MatchRound extends RoundResult {
  /** The points that the round gives its winner. */
  worth: number;
  power: number;
  spent: number;
  rivalPower: number;
  rivalSpent: number;
  rivalBudget: number;
  rivalOutcome: Outcome;
  rivalSlots: Gear[];
  winner: Side | null;
  /** Its winner has some power, and spent less than the other side. */
  isThrifty: boolean;
}

/** What one side did in a round. */
export interface SideResult {
  bank: number;
  spent: number;
  kept: number;
  power: number;
  gear: Gear[];
  isBust: boolean;
}

export function sideOf(result: MatchRound, side: Side): SideResult {
  const [bank, spent, power, gear, outcome] = side
    ? [
        result.rivalBudget,
        result.rivalSpent,
        result.rivalPower,
        result.rivalSlots,
        result.rivalOutcome
      ]
    : [result.budget, result.spent, result.power, result.slots, result.outcome];
  return { bank, spent, kept: bank - spent, power, gear, isBust: outcome === 'bust' };
}

/** Both rounds must have ended. */
export function settleRound(own: Round, rival: Round, index: number): MatchRound {
  const { worths, score } = matchRulesOf(own.rules);
  const [power, rivalPower] = [powerOf(own), powerOf(rival)];
  const [spent, rivalSpent] = [spentIn(own), spentIn(rival)];
  const lead = power - rivalPower || rivalSpent - spent;
  const winner = lead === 0 ? null : lead > 0 ? 0 : 1;
  const isThrifty = lead * (rivalSpent - spent) > 0 && Math.max(power, rivalPower) > 0;
  const prize = worths[index] * score.perPoint + (isThrifty ? score.thrifty : 0);
  const combo = comboOf(own.rules, gearOf(own));
  return {
    ...factsOfRound(own, own.outcome as Outcome),
    score: power + (winner === 0 ? prize : 0),
    combos: combo ? [combo] : [],
    worth: worths[index],
    power,
    spent,
    rivalPower,
    rivalSpent,
    rivalBudget: rival.spec.budget,
    rivalOutcome: rival.outcome as Outcome,
    rivalSlots: gearOf(rival),
    winner,
    isThrifty
  };
}

export const pointsOf = (results: readonly MatchRound[], side: Side): number =>
  results.reduce((sum, { winner, worth }) => sum + (winner === side ? worth : 0), 0);

/** Who has more points so far. */
export function leaderOf(results: readonly MatchRound[]): Side | null {
  const lead = pointsOf(results, 0) - pointsOf(results, 1);
  return lead === 0 ? null : lead > 0 ? 0 : 1;
}

/** The place of the round after which one side could no longer be caught, or -1 while it can. */
export function decidingRound(rules: ModeRules, results: readonly MatchRound[]): number {
  const { worths } = matchRulesOf(rules);
  return results.findIndex((_, index) => {
    const played = results.slice(0, index + 1);
    const toCome = worths.slice(index + 1).reduce((sum, worth) => sum + worth, 0);
    return Math.abs(pointsOf(played, 0) - pointsOf(played, 1)) > toCome;
  });
}
