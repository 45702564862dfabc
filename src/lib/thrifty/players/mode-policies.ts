import { SLOT_COUNT, type Mode } from '$lib/thrifty/rules/constants';
import type { SkilledBot } from './bots';
import { exactOdds } from './exact-odds';
import {
  chanceOf,
  forScore,
  powerUpValue,
  SHOPPING_STYLES,
  spentOn,
  underShare,
  type BotPolicy,
  type ShoppingStyle
} from './policies';

/** Of all drops, about this many are items. */
const ITEM_SHARE = 0.75;
/** Roughly what a cleared round is worth, to weigh a chance against points. */
const CLEAR_POINTS = 10_000;

/** For Perfect Efficiency. A bot that counts on `items` to come, whatever the clock says, hurries less well. */
function toTheLastCredit(items?: number): BotPolicy {
  return ({ remaining, bought, seconds, powerUps }, { rules, secondsBetweenDrops }) => {
    const toCome = items ?? (seconds / secondsBetweenDrops) * ITEM_SHARE;
    const odds = exactOdds(rules, toCome, SLOT_COUNT - bought.length, remaining);
    const locks = powerUps.filter((kind) => kind === 'slotLock' || kind === 'slowMotion').length;
    return CLEAR_POINTS * odds * (1 - 0.1 * locks) + rules.score.timeoutPerSlot * bought.length;
  };
}

/** For Perfect Efficiency, by rule of thumb: keep a likely price a slot in hand, and finish exactly. */
const towardZero: BotPolicy = (prospect) => {
  const { remaining, bought } = prospect;
  const empty = SLOT_COUNT - bought.length;
  if (empty === 0) return remaining === 0 ? CLEAR_POINTS : 0;
  const offBy = Math.max(0, Math.abs(remaining / empty - 550) - 150 * empty);
  return 400 * bought.length - offBy * 2 + powerUpValue(prospect);
};

/** For Eco Speed Run: the lowest cost that it can expect. */
const forLowCost: BotPolicy = ({ bought, seconds, powerUps }, { rules, secondsBetweenDrops }) => {
  const { perSecond = 0, unranked = 0 } = rules.cost ?? {};
  const empty = SLOT_COUNT - bought.length;
  const costs = SHOPPING_STYLES.map(({ price, drops }) => {
    const wait = empty * drops * secondsBetweenDrops;
    const risk = 1 - chanceOf(seconds - wait, wait * 0.8);
    return spentOn(bought) + empty * price + perSecond * (wait - seconds) + risk * unranked;
  });
  const extras: Partial<Record<string, number>> = {
    timeFreeze: 150,
    speedUp: 80,
    slowMotion: -120,
    slotLock: -120,
    pointDrain: -200
  };
  return powerUps.reduce((sum, kind) => sum + (extras[kind] ?? 0), -Math.min(...costs));
};

const styles = (...rows: [price: number, drops: number][]): ShoppingStyle[] =>
  rows.map(([price, drops]) => ({ price, drops }));

const USUAL: Record<SkilledBot, BotPolicy> = {
  novice: underShare(1.5),
  regular: underShare(0.85),
  expert: forScore(SHOPPING_STYLES)
};

const BY_MODE: Partial<Record<Mode, Partial<typeof USUAL>>> = {
  pistol: {
    novice: underShare(1.3),
    regular: underShare(1),
    expert: forScore(styles([170, 5.5], [260, 3], [340, 2], [440, 1.4]))
  },
  eco: { expert: forLowCost },
  premium: {
    novice: underShare(1.1),
    regular: underShare(1),
    expert: forScore(styles([1050, 5], [1120, 3], [1200, 2], [1320, 1.4]))
  },
  perfect: { novice: towardZero, regular: toTheLastCredit(10), expert: toTheLastCredit() },
  survival: { expert: forScore([...SHOPPING_STYLES, ...styles([180, 7])]) }
};

export const botPolicyFor = (bot: SkilledBot, mode: Mode): BotPolicy =>
  BY_MODE[mode]?.[bot] ?? USUAL[bot];
