import { createRandom, deriveSeed } from '$lib/core/random';
import { PACE, SLOT_COUNT } from '$lib/thrifty/rules/constants';
import { dealItem } from './deal';
import { ageAtHeight } from '$lib/thrifty/rules/field';
import type { Drop, Round } from '$lib/thrifty/rules/round';

/** Far from the streams that seed a generator, and from the sponsor's. */
const SPREE_STREAM = 101;
const KINDS = ['utility', 'shield', 'bonus', 'utility', 'shield'] as const;

/**
 * Deals each Spree its row of bargains, for the first gap between drops after it lands. The row
 * leaves room at one side to stand clear, so the round can still be cleared.
 */
export function withSprees(round: Round, seed: number): Drop[] {
  const { rules, spec, drops } = round;
  const { arcade, field, drop: size } = rules;
  if (!arcade) return [...drops];
  const dealing = { rules, random: createRandom(deriveSeed(seed, SPREE_STREAM)) };
  const gap = spec.gap * PACE.normal;
  const landing = Math.ceil(ageAtHeight(round, field.catchY + 1) / gap) * gap + gap / 2;

  const items = drops.flatMap((spree) => {
    if (spree.kind !== 'powerUp' || spree.powerUp !== 'spree') return [];
    return KINDS.map((kind, place) => {
      const inset = size.itemWidth / 2 + (place + 0.25) * arcade.spreeGap;
      const x = spree.x * 2 < field.width ? inset : field.width - inset;
      const priceCap = spec.budget / SLOT_COUNT - 2 * rules.priceStep;
      return { ...dealItem(dealing, kind, x, spree.at + landing, priceCap), spree };
    });
  });
  // A sponsor's drop in the same gap would lie on top of the row.
  const kept = drops.filter(({ at }) => !items.some((item) => item.at === at));
  return [...kept, ...items].sort((a, b) => a.at - b.at);
}
