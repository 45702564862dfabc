import { createRandom, type Random } from '$lib/core/random';
import {
  CATEGORIES,
  PACE,
  SLOT_COUNT,
  UNITS_PER_PIXEL,
  type Category
} from '$lib/thrifty/rules/constants';
import type { ModeRules, RoundSpec } from '$lib/thrifty/rules/mode-rules';
import { categoryDeck, powerUpDeck } from './decks';
import { findClearingPath } from '$lib/thrifty/rules/path';
import { createRound, type Drop, type ItemDrop } from '$lib/thrifty/rules/round';

const MAX_DEALS = 6;
/** Divides evenly among one to five empty slots. */
const SLOT_ROLLS = 60;

interface Dealing {
  random: Random;
  rules: ModeRules;
  spec: RoundSpec;
}

/** All the drops of one round. They depend on the seed alone, and can always be cleared. */
export function deal(rules: ModeRules, spec: RoundSpec, seed: number): Drop[] {
  const dealing = { random: createRandom(seed), rules, spec };
  for (let attempt = 1; ; attempt++) {
    const drops = dealByChance(dealing);
    if (findClearingPath(createRound(rules, spec, drops))) return drops;
    if (attempt === MAX_DEALS) return plantBargains(dealing, drops);
  }
}

function dealByChance(dealing: Dealing): Drop[] {
  const { random, rules, spec } = dealing;
  const nextCategory = categoryDeck(random, rules);
  const nextPowerUp = powerUpDeck(random, rules);
  const lastFallClock = (spec.ticks + rules.powerUps.timeFreeze.amount) * PACE.fast;
  const opening = rules.powerUpFreeTicks * PACE.normal;
  const { min, max } = rules.drop.lanePercent;
  const pixels = rules.field.width / UNITS_PER_PIXEL;

  const drops: Drop[] = [];
  let powerUpOdds = 100;
  for (let at = 0; at <= lastFallClock; at += spec.gap * PACE.normal) {
    const x = random((pixels * min) / 100, (pixels * max) / 100) * UNITS_PER_PIXEL;
    const allowed = at >= opening && drops[drops.length - 1].kind === 'item';
    if (allowed && random(1, powerUpOdds) <= spec.powerUpShare) {
      drops.push({ kind: 'powerUp', x, at, powerUp: nextPowerUp(), roll: random(1, SLOT_ROLLS) });
    } else {
      drops.push(dealItem(dealing, nextCategory(), x, at));
    }
    // A power-up never follows another, so the odds after an item are raised to keep the share.
    if (allowed) powerUpOdds = 100 - spec.powerUpShare;
  }
  return drops;
}

export function dealItem(
  { random, rules }: Omit<Dealing, 'spec'>,
  category: Category,
  x: number,
  at: number,
  priceCap = Infinity,
  isAtCap = false
): ItemDrop {
  const { minPrice, maxPrice, valueTenths } = rules.categories[category];
  const steps = Math.floor((Math.min(maxPrice, priceCap) - minPrice) / rules.priceStep);
  const price = minPrice + (isAtCap ? steps : random(0, steps)) * rules.priceStep;
  const variance = random(rules.variancePercent.min, rules.variancePercent.max);
  const value = Math.floor((price * valueTenths * variance) / 1000);
  return { kind: 'item', x, at, category, price, value };
}

/**
 * The last resort for a budget that chance will not meet: five of the first seven items become
 * bargains above the starting spot, and the two that break up their run fall well clear of it.
 */
function plantBargains(dealing: Dealing, drops: Drop[]): Drop[] {
  const { rules, spec } = dealing;
  const { categories, field, drop: size } = rules;
  const evenShare = Math.floor(spec.budget / SLOT_COUNT);
  const dealt = CATEGORIES.filter((kind) => categories[kind].share > 0);
  const byPrice = [...dealt].sort((a, b) => categories[a].minPrice - categories[b].minPrice);
  // Where all must be spent, the bargains cost exactly an even share.
  const cheapest = byPrice.find(
    (kind) => !rules.mustSpendAll || categories[kind].maxPrice >= evenShare
  ) as Category;
  const [second] = byPrice.filter((kind) => kind !== cheapest);
  const aside = (field.width * size.lanePercent.min) / 100;
  const plan = [cheapest, cheapest, second, cheapest, cheapest, second, cheapest];
  // One more of another category keeps the planted items from making a run of three with the rest.
  const following = drops.filter((drop) => drop.kind === 'item')[plan.length + 1];
  const breaker = dealt.find((kind) => kind !== cheapest && kind !== following?.category);
  // With only two categories, and the other one following, the run is one shorter still.
  plan.push(breaker ?? cheapest);

  return drops.map((drop) => {
    const category = drop.kind === 'item' && plan.shift();
    if (!category) return drop;
    return category === cheapest
      ? dealItem(dealing, category, field.width / 2, drop.at, evenShare, rules.mustSpendAll)
      : dealItem(dealing, category, aside, drop.at);
  });
}
