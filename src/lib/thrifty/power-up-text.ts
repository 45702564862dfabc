import { powerUpLabels, rewardLabel } from './power-up-labels';
import type { ModeRules } from './rules/mode-rules';
import type { Sponsorship } from './rules/setup';
import { TICKS_PER_SECOND, type PowerUp } from './rules/constants';
import type { Wording } from './text';
import { formatMoney } from './subjects/money';
import { say } from './subjects/words';

export function powerUpText(rules: ModeRules): Record<PowerUp, Wording> {
  const { powerUps } = rules;
  const labels = powerUpLabels(rules);
  const secondsOf = (kind: PowerUp): string => `${powerUps[kind].amount / TICKS_PER_SECOND} s`;
  return {
    slowMotion: {
      name: 'Slow Motion',
      short: labels.slowMotion,
      help: `Half speed for ${secondsOf('slowMotion')}`
    },
    budgetBoost: {
      name: 'Budget Boost',
      short: labels.budgetBoost,
      help: say('gain', { amount: formatMoney(powerUps.budgetBoost.amount) })
    },
    hint: {
      name: 'Optimal Hint',
      short: labels.hint,
      help: `Best buys marked for ${secondsOf('hint')}`
    },
    timeFreeze: {
      name: 'Time Freeze',
      short: labels.timeFreeze,
      help: `The clock stops for ${secondsOf('timeFreeze')}`
    },
    multiplier: {
      name: 'Multiplier',
      short: labels.multiplier,
      help: `Next item’s value ×${powerUps.multiplier.amount}`
    },
    budgetDrain: {
      name: 'Budget Drain',
      short: labels.budgetDrain,
      help: say('loss', { amount: formatMoney(powerUps.budgetDrain.amount) })
    },
    speedUp: {
      name: 'Speed Up',
      short: labels.speedUp,
      help: `Faster drops for ${secondsOf('speedUp')}`
    },
    slotLock: {
      name: 'Slot Lock',
      short: labels.slotLock,
      help: `One slot shut for ${secondsOf('slotLock')}`
    },
    pointDrain: {
      name: 'Point Drain',
      short: labels.pointDrain,
      help: `−${powerUps.pointDrain.amount} points`
    },
    spree: {
      name: 'Spree',
      short: labels.spree,
      help: `${powerUps.spree.amount} bargains at once`
    },
    haste: {
      name: 'Speed',
      short: labels.haste,
      help: `You move faster for ${secondsOf('haste')}`
    },
    vision: {
      name: 'Vision',
      short: labels.vision,
      help: `See what comes next for ${secondsOf('vision')}`
    },
    magnet: {
      name: 'Magnet',
      short: labels.magnet,
      help: `A wider reach for ${secondsOf('magnet')}`
    }
  };
}

export function rewardText(
  rules: ModeRules,
  { reward, points }: Omit<Sponsorship, 'rate'>
): Omit<Wording, 'name'> {
  return reward === 'points'
    ? { short: rewardLabel(rules, { reward, points }), help: `+${points} points` }
    : powerUpText(rules)[reward];
}
