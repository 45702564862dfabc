import { combosMet } from './combos';
import type { ModeRules } from './mode-rules';
import { gearOf, wholeSecondsLeft, type Gear, type Outcome, type Round } from './round';
import { TICKS_PER_SECOND, type Combo } from './constants';

export interface RoundFacts {
  outcome: Outcome;
  /** The starting budget. */
  budget: number;
  remaining: number;
  /** Whole seconds left. */
  seconds: number;
  pointDrains: number;
  sponsorPoints: number;
  slots: Gear[];
  /** Whole seconds gone from the clock, where they are charged for. */
  secondsUsed?: number;
}

/** One step of a round's sum, with the total after it. */
export interface ScoreLine {
  kind:
    | 'spent'
    | 'secondsUsed'
    | 'unranked'
    | 'clear'
    | 'values'
    | 'credits'
    | 'seconds'
    | Combo
    | 'thriftyBonus'
    | 'timeout'
    | 'bust'
    | 'sponsorPoints'
    | 'pointDrains';
  total: number;
}

export interface RoundResult extends RoundFacts {
  score: number;
  combos: Combo[];
}

function costLines(
  rules: ModeRules,
  cost: NonNullable<ModeRules['cost']>,
  facts: RoundFacts
): ScoreLine[] {
  if (facts.outcome !== 'cleared') return [{ kind: 'unranked', total: cost.unranked }];
  let total = facts.slots.reduce((sum, { price }) => sum + price, 0);
  const lines: ScoreLine[] = [{ kind: 'spent', total }];
  const add = (kind: ScoreLine['kind'], amount: number): void => {
    total = Math.max(0, total + amount);
    if (amount) lines.push({ kind, total });
  };
  add('secondsUsed', cost.perSecond * (facts.secondsUsed ?? 0));
  add('pointDrains', facts.pointDrains * rules.powerUps.pointDrain.amount);
  add('sponsorPoints', -facts.sponsorPoints);
  return lines;
}

/** The sum that scores a round, line by line. The last total is the round's score. */
export function scoreLines(rules: ModeRules, facts: RoundFacts): ScoreLine[] {
  if (rules.cost) return costLines(rules, rules.cost, facts);
  const points = rules.score;
  const lines: ScoreLine[] = [];
  let total = 0;
  const reach = (kind: ScoreLine['kind'], value: number): void => {
    total = value;
    lines.push({ kind, total });
  };

  if (facts.outcome === 'bust') return [{ kind: 'bust', total: points.bust }];
  if (facts.outcome === 'timeout') {
    reach('timeout', points.timeoutPerSlot * facts.slots.length);
  } else {
    reach('clear', points.clear);
    reach('values', total + facts.slots.reduce((sum, gear) => sum + gear.value, 0));
    reach('credits', total + points.perCredit * facts.remaining);
    reach('seconds', total + points.perSecond * facts.seconds);

    // Kept as a whole-number fraction, so that the product is rounded down only once.
    let numerator = total;
    let denominator = 1;
    const combos = combosMet(rules, facts);
    for (const combo of combos) {
      numerator *= rules.comboTenths[combo];
      denominator *= 10;
      reach(combo, Math.floor(numerator / denominator));
    }
    if (combos.includes('thrifty')) reach('thriftyBonus', total + points.thriftyBonus);
  }
  if (facts.sponsorPoints > 0) reach('sponsorPoints', total + facts.sponsorPoints);
  if (facts.pointDrains > 0) {
    const drained = facts.pointDrains * rules.powerUps.pointDrain.amount;
    reach('pointDrains', Math.max(0, total - drained));
  }
  return lines;
}

export function pointsFor(rules: ModeRules, facts: RoundFacts): number {
  const lines = scoreLines(rules, facts);
  return lines[lines.length - 1].total;
}

export function scoreRound(rules: ModeRules, facts: RoundFacts): RoundResult {
  const combos = facts.outcome === 'cleared' && !rules.cost ? combosMet(rules, facts) : [];
  return { ...facts, score: pointsFor(rules, facts), combos };
}

export function factsOfRound(round: Round, outcome: Outcome): RoundFacts {
  const secondsUsed = round.spec.ticks / TICKS_PER_SECOND - wholeSecondsLeft(round);
  return {
    outcome,
    budget: round.spec.budget,
    remaining: round.remaining,
    seconds: wholeSecondsLeft(round),
    pointDrains: round.pointDrains,
    sponsorPoints: round.sponsorPoints,
    slots: gearOf(round),
    ...(round.rules.cost && { secondsUsed })
  };
}

export function resultOf(round: Round, outcome: Outcome): RoundResult {
  return scoreRound(round.rules, factsOfRound(round, outcome));
}

export function gameScore(results: readonly Pick<RoundResult, 'score'>[]): number {
  return results.reduce((sum, result) => Math.max(0, sum + result.score), 0);
}
