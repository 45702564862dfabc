import { comboGaps } from '$lib/thrifty/rules/combos';
import { isHelpful, SLOT_COUNT, type PowerUp } from '$lib/thrifty/rules/constants';
import type { BotView, SeenItem } from './view';

/** Where a plan would leave the round. */
export interface Prospect {
  remaining: number;
  seconds: number;
  bought: SeenItem[];
  powerUps: PowerUp[];
}

export const prospectOf = ({ remaining, seconds, bought }: BotView): Prospect => ({
  remaining,
  seconds,
  bought,
  powerUps: []
});

/** How much a bot likes a prospect. Only the order of the numbers matters. */
export type BotPolicy = (prospect: Prospect, view: BotView) => number;

export const spentOn = (items: SeenItem[]): number =>
  items.reduce((sum, item) => sum + item.price, 0);

export function powerUpValue({ powerUps }: Prospect): number {
  return powerUps.reduce((sum, kind) => sum + (isHelpful(kind) ? 100 : -200), 0);
}

/** Buys whatever costs less than `stretch` times an even share of the credits left. */
export function underShare(stretch: number): BotPolicy {
  return (prospect, view) => {
    const limit = (stretch * view.remaining) / (SLOT_COUNT - view.bought.length);
    const fresh = prospect.bought.slice(view.bought.length);
    const hurry = view.seconds < 8 ? 1000 : 1;
    const savings = fresh.length * (limit + hurry) - spentOn(fresh);
    return savings + powerUpValue(prospect);
  };
}

/** Ways to fill the other slots: the pickier, the lower the price and the longer the wait. */
export interface ShoppingStyle {
  price: number;
  drops: number;
}

export const SHOPPING_STYLES: ShoppingStyle[] = [
  { price: 230, drops: 5.5 },
  { price: 330, drops: 3 },
  { price: 430, drops: 2.2 },
  { price: 620, drops: 1.6 }
];

/** Rough worth in points, besides any credits, of catching each power-up. */
const POWER_UP_POINTS: Record<PowerUp, number> = {
  slowMotion: -900,
  budgetBoost: 0,
  hint: 0,
  timeFreeze: 500,
  multiplier: 700,
  budgetDrain: 0,
  speedUp: 200,
  slotLock: -900,
  pointDrain: -200,
  spree: 900,
  haste: 200,
  vision: 0,
  magnet: -100
};

/** The chance of staying above a line, when `margin` is expected and is unsure by `spread`. */
export function chanceOf(margin: number, spread: number): number {
  if (spread === 0) return Number(margin >= 0);
  return Math.max(0, Math.min(1, 0.5 + margin / (2 * spread)));
}

/** Estimates the round's final score, combos included. */
export const forScore =
  (styles: ShoppingStyle[]): BotPolicy =>
  (prospect, view) => {
    const { score, comboTenths, comboNeeds } = view.rules;
    const { bought } = prospect;
    const empty = SLOT_COUNT - bought.length;
    const gaps = comboGaps(view.rules, { ...prospect, budget: view.budget, slots: bought });
    const lift = (tenths: number, chance: number): number => 1 + (tenths / 10 - 1) * chance;
    const itemChance = (gap: number, odds: number): number =>
      gap === 0 ? 1 : gap > empty ? 0 : Math.min(0.9, (odds * (empty - gap + 1)) / (gap * gap));
    const categoryLift =
      lift(comboTenths.balanced, itemChance(gaps.balanced, 0.4)) *
      lift(comboTenths.specialist, itemChance(gaps.specialist, 0.3)) *
      lift(comboTenths.perfect, Number(empty === 0 && gaps.perfect === 0));

    const estimates = styles.map((style) => {
      const wait = empty * style.drops * view.secondsBetweenDrops;
      const seconds = prospect.seconds - wait;
      const credits = prospect.remaining - empty * style.price;
      const spread = Math.sqrt(empty);
      const base =
        score.clear +
        1.1 * (spentOn(bought) + empty * style.price) +
        score.perCredit * credits +
        score.perSecond * seconds;
      return (
        base *
        categoryLift *
        lift(comboTenths.speed, chanceOf(seconds - comboNeeds.seconds, wait * 0.5)) *
        lift(comboTenths.thrifty, chanceOf(credits - view.budget / 2, spread * 200)) *
        chanceOf(seconds, wait * 0.8) *
        chanceOf(credits, spread * 200)
      );
    });
    const extras = prospect.powerUps.reduce((sum, kind) => sum + POWER_UP_POINTS[kind], 0);
    return Math.max(...estimates) + score.timeoutPerSlot * bought.length + extras;
  };
