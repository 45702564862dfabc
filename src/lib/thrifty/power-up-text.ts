import { formatNumber } from '$lib/core/format';
import type { ModeRules } from './rules/mode-rules';
import type { Sponsorship } from './rules/setup';
import { TICKS_PER_SECOND, type PowerUp } from './rules/constants';
import type { Wording } from './text';
import { formatMoney, priceText } from './subjects/money';
import { currencyName } from './subjects/words';

export function powerUpText(rules: ModeRules): Record<PowerUp, Wording> {
  const { powerUps } = rules;
  const secondsOf = (kind: PowerUp): string =>
    formatNumber(powerUps[kind].amount / TICKS_PER_SECOND);
  return {
    slowMotion: {
      name: 'Slow Motion',
      short: 'SLOW',
      help: `Half speed for ${secondsOf('slowMotion')} s`
    },
    budgetBoost: {
      name: 'Budget Boost',
      short: `+${priceText(powerUps.budgetBoost.amount)}`,
      help: `+${formatMoney(powerUps.budgetBoost.amount)} ${currencyName()}`
    },
    hint: {
      name: 'Optimal Hint',
      short: 'HINT',
      help: `Best buys marked for ${secondsOf('hint')} s`
    },
    timeFreeze: {
      name: 'Time Freeze',
      short: 'FREEZE',
      help: `The clock stops for ${secondsOf('timeFreeze')} s`
    },
    multiplier: {
      name: 'Multiplier',
      short: `×${powerUps.multiplier.amount}`,
      help: `Next item’s value ×${powerUps.multiplier.amount}`
    },
    budgetDrain: {
      name: 'Budget Drain',
      short: `−${priceText(powerUps.budgetDrain.amount)}`,
      help: `−${formatMoney(powerUps.budgetDrain.amount)} ${currencyName()}`
    },
    speedUp: {
      name: 'Speed Up',
      short: 'FAST',
      help: `Faster drops for ${secondsOf('speedUp')} s`
    },
    slotLock: {
      name: 'Slot Lock',
      short: 'LOCK',
      help: `One slot shut for ${secondsOf('slotLock')} s`
    },
    pointDrain: {
      name: 'Point Drain',
      short: `−${powerUps.pointDrain.amount}`,
      help: `−${formatNumber(powerUps.pointDrain.amount)} points`
    },
    spree: {
      name: 'Spree',
      short: 'SPREE',
      help: `${powerUps.spree.amount} bargains at once`
    },
    haste: {
      name: 'Speed',
      short: 'SPEED',
      help: `You move faster for ${secondsOf('haste')} s`
    },
    vision: {
      name: 'Vision',
      short: 'VISION',
      help: `See what comes next for ${secondsOf('vision')} s`
    },
    magnet: {
      name: 'Magnet',
      short: 'MAGNET',
      help: `A wider reach for ${secondsOf('magnet')} s`
    }
  };
}

export function rewardText(
  rules: ModeRules,
  { reward, points }: Omit<Sponsorship, 'rate'>
): Omit<Wording, 'name'> {
  return reward === 'points'
    ? { short: `+${points} PTS`, help: `+${formatNumber(points)} points` }
    : powerUpText(rules)[reward];
}
