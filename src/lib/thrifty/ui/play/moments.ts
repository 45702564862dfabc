import { isLastSecondClear } from '$lib/thrifty/catch-news';
import { isHelpful, SLOT_COUNT } from '$lib/thrifty/rules/constants';
import type { Cue } from '$lib/thrifty/stage/game-runner';
import type { Status } from '$lib/thrifty/stage/status';
import { isInexact } from '$lib/thrifty/text';
import { budgetLevel, type BudgetLevel } from './budget-level';

/** The things that sound and Junie answer to. */
export type Moment =
  | 'firstRound'
  | 'roundStart'
  | 'finalRound'
  | 'cheap'
  | 'fair'
  | 'dear'
  | 'goodPowerUp'
  | 'badPowerUp'
  | 'dodged'
  | 'justMissed'
  | 'oneSlotLeft'
  | 'lowBudget'
  | 'budgetAlert'
  | 'lowTime'
  | 'tick'
  | 'countdown'
  | 'justInTime'
  | 'cleared'
  | 'perfect'
  | 'bust'
  | 'inexact'
  | 'timeout';

function momentOf(cue: Cue, status: Status): Moment[] {
  switch (cue.type) {
    case 'roundStarted':
      if (cue.index === 0) return ['firstRound'];
      return [status.isLastRound ? 'finalRound' : 'roundStart'];
    case 'bought': {
      const evenShare = status.budget / SLOT_COUNT;
      const { price } = cue.drop;
      const reaction =
        price <= evenShare * 0.6 ? 'cheap' : price > evenShare * 1.1 ? 'dear' : 'fair';
      const empty = status.slots.filter((slot) => !slot).length;
      return empty === 1 ? [reaction, 'oneSlotLeft'] : [reaction];
    }
    case 'poweredUp':
      return [isHelpful(cue.drop.powerUp) ? 'goodPowerUp' : 'badPowerUp'];
    case 'rewarded':
      return ['goodPowerUp'];
    case 'nearMiss':
      return [cue.isDodge ? 'dodged' : 'justMissed'];
    case 'hinted':
    case 'overspent':
    case 'rivalDid':
    case 'held':
    case 'rejected':
    case 'ability':
      return [];
    case 'roundEnded': {
      const { result } = cue;
      if (isInexact(result)) return ['inexact'];
      const ending = result.combos.includes('perfect') ? 'perfect' : result.outcome;
      return isLastSecondClear(result) ? ['justInTime', ending] : [ending];
    }
  }
}

/** What has just happened, with the most pressing last. */
export function momentsBetween(before: Status | null, now: Status, cues: Cue[]): Moment[] {
  const moments = cues.flatMap((cue) => momentOf(cue, now));
  if (!before || now.phase !== 'play' || before.round !== now.round) return moments;

  const fellTo = (...levels: BudgetLevel[]): boolean =>
    levels.includes(budgetLevel(now)) && !levels.includes(budgetLevel(before));
  if (fellTo('low', 'alert', 'critical')) moments.push('lowBudget');
  if (fellTo('alert', 'critical')) moments.push('budgetAlert');
  if (now.lowTime && !before.lowTime) moments.push('lowTime');
  if (now.lowTime && Math.floor(now.clock) !== Math.floor(before.clock)) moments.push('tick');
  if (now.countdown > 0 && now.countdown !== before.countdown) moments.push('countdown');
  return moments;
}
