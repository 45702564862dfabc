import type { ScoreLine } from './rules/score';
import type { Sponsorship } from './rules/setup';
import { TICKS_PER_SECOND, TUNING, type Category, type Combo, type PowerUp } from './rules/tuning';

// The words for the rules. Their numbers come from the tuning table, so the two cannot disagree.

const { powerUps, comboTenths, comboNeeds } = TUNING;
const secondsOf = (kind: PowerUp): string => `${powerUps[kind].amount / TICKS_PER_SECOND} s`;

export const GOAL = 'Catch 5 items. Stay in budget.';
export const WHAT_SCORES = 'Cheap and quick scores most.';

export const CATEGORY_NAMES: Record<Category, string> = {
  weapon: 'Weapon',
  shield: 'Shield',
  utility: 'Utility',
  premium: 'Premium',
  bonus: 'Bonus'
};

interface Wording {
  name: string;
  /** Fits on a falling power-up or a light in the HUD. */
  short: string;
  help: string;
}

export const POWER_UP_TEXT: Record<PowerUp, Wording> = {
  slowMotion: {
    name: 'Slow Motion',
    short: 'SLOW',
    help: `Half speed for ${secondsOf('slowMotion')}`
  },
  budgetBoost: {
    name: 'Budget Boost',
    short: `+${powerUps.budgetBoost.amount}`,
    help: `+${powerUps.budgetBoost.amount} credits`
  },
  hint: { name: 'Optimal Hint', short: 'HINT', help: `Best buys marked for ${secondsOf('hint')}` },
  timeFreeze: {
    name: 'Time Freeze',
    short: 'FREEZE',
    help: `The clock stops for ${secondsOf('timeFreeze')}`
  },
  multiplier: {
    name: 'Multiplier',
    short: `×${powerUps.multiplier.amount}`,
    help: `Next item’s value ×${powerUps.multiplier.amount}`
  },
  budgetDrain: {
    name: 'Budget Drain',
    short: `−${powerUps.budgetDrain.amount}`,
    help: `−${powerUps.budgetDrain.amount} credits`
  },
  speedUp: { name: 'Speed Up', short: 'FAST', help: `Faster drops for ${secondsOf('speedUp')}` },
  slotLock: {
    name: 'Slot Lock',
    short: 'LOCK',
    help: `One slot shut for ${secondsOf('slotLock')}`
  },
  pointDrain: {
    name: 'Point Drain',
    short: `−${powerUps.pointDrain.amount}`,
    help: `−${powerUps.pointDrain.amount} points`
  }
};

export const COMBO_TEXT: Record<Combo, Wording> = {
  perfect: { name: 'Perfect Budget', short: 'Perfect', help: 'Exactly 0 left' },
  balanced: {
    name: 'Balanced Loadout',
    short: 'Balanced',
    help: `${comboNeeds.categories} or more kinds`
  },
  specialist: {
    name: 'Specialist',
    short: 'Specialist',
    help: `${comboNeeds.ofOneCategory} or more of a kind`
  },
  speed: { name: 'Speed Demon', short: 'Speed', help: `${comboNeeds.seconds} s or more left` },
  thrifty: { name: 'Thrifty', short: 'Thrifty', help: 'Half the budget left' }
};

export const OUTCOME_TEXT = { cleared: 'Squad ready!', bust: 'Bust!', timeout: 'Time’s up!' };

export function rewardText({ reward, points }: Omit<Sponsorship, 'rate'>): Omit<Wording, 'name'> {
  return reward === 'points'
    ? { short: `+${points} PTS`, help: `+${points} points` }
    : POWER_UP_TEXT[reward];
}

export const comboFactor = (combo: Combo): string => `×${comboTenths[combo] / 10}`;

export const isCombo = (kind: ScoreLine['kind']): kind is Combo => kind in COMBO_TEXT;
