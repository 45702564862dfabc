import type { ModeRules } from './rules/mode-rules';
import type { Sponsorship } from './rules/setup';
import { TICKS_PER_SECOND, type PowerUp } from './rules/constants';
import type { Wording } from './text';

export function powerUpText({ powerUps }: ModeRules): Record<PowerUp, Wording> {
  const secondsOf = (kind: PowerUp): string => `${powerUps[kind].amount / TICKS_PER_SECOND} s`;
  return {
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
    hint: {
      name: 'Optimal Hint',
      short: 'HINT',
      help: `Best buys marked for ${secondsOf('hint')}`
    },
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
    },
    spree: { name: 'Spree', short: 'SPREE', help: `${powerUps.spree.amount} bargains at once` },
    haste: { name: 'Speed', short: 'SPEED', help: `You move faster for ${secondsOf('haste')}` },
    vision: {
      name: 'Vision',
      short: 'VISION',
      help: `See what comes next for ${secondsOf('vision')}`
    },
    magnet: { name: 'Magnet', short: 'MAGNET', help: `A wider reach for ${secondsOf('magnet')}` }
  };
}

export function rewardText(
  rules: ModeRules,
  { reward, points }: Omit<Sponsorship, 'rate'>
): Omit<Wording, 'name'> {
  return reward === 'points'
    ? { short: `+${points} PTS`, help: `+${points} points` }
    : powerUpText(rules)[reward];
}
