import { TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';
import { gearOf, type Gear, type Outcome } from '$lib/thrifty/rules/round';
import { roundOf, type Match } from '$lib/thrifty/rules/showdown/match';
import { powerOf } from '$lib/thrifty/rules/showdown/power';
import { SIDES } from '$lib/thrifty/rules/showdown/result';

export interface SideStatus {
  /** As the round began. */
  bank: number;
  remaining: number;
  power: number;
  gear: Gear[];
  /** Null while it plays. */
  outcome: Outcome | null;
  hasMultiplier: boolean;
}

export interface MatchStatus {
  sides: SideStatus[];
  /** Left for whichever side still plays, rounded up. */
  seconds: number;
}

export function matchStatusOf(match: Match): MatchStatus {
  const rounds = SIDES.map((side) => roundOf(match, side));
  return {
    sides: rounds.map((round) => ({
      bank: round.spec.budget,
      remaining: round.remaining,
      power: powerOf(round),
      gear: gearOf(round),
      outcome: round.outcome,
      hasMultiplier: round.multiplier && !round.outcome
    })),
    seconds: Math.ceil(Math.min(...rounds.map(({ ticksLeft }) => ticksLeft)) / TICKS_PER_SECOND)
  };
}
