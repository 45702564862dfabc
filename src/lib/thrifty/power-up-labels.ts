// Apart from the names and the help, because the stage needs only these before Play.
import type { PowerUp } from './rules/constants';
import type { ModeRules } from './rules/mode-rules';
import type { Sponsorship } from './rules/setup';
import { priceText } from './subjects/money';

/** What is written on each falling power-up. */
export function powerUpLabels({ powerUps }: ModeRules): Record<PowerUp, string> {
  return {
    slowMotion: 'SLOW',
    budgetBoost: `+${priceText(powerUps.budgetBoost.amount)}`,
    hint: 'HINT',
    timeFreeze: 'FREEZE',
    multiplier: `×${powerUps.multiplier.amount}`,
    budgetDrain: `−${priceText(powerUps.budgetDrain.amount)}`,
    speedUp: 'FAST',
    slotLock: 'LOCK',
    pointDrain: `−${powerUps.pointDrain.amount}`,
    spree: 'SPREE',
    haste: 'SPEED',
    vision: 'VISION',
    magnet: 'MAGNET'
  };
}

export function rewardLabel(
  rules: ModeRules,
  { reward, points }: Omit<Sponsorship, 'rate'>
): string {
  return reward === 'points' ? `+${points} PTS` : powerUpLabels(rules)[reward];
}
