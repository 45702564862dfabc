import { ACTIONS, takesAim, type ActionInput } from '$lib/thrifty/rules/actions';
import { dropY, hasPassed, isWelcome } from '$lib/thrifty/rules/field';
import type { Round } from '$lib/thrifty/rules/round';
import { UNITS_PER_PIXEL } from '$lib/thrifty/rules/constants';
import type { ActCommand } from './protocol';

const TAP_REACH = 70 * UNITS_PER_PIXEL;
/** A drop falls on while the finger comes down and lifts, so the tap counts this much lower. */
const TAP_TICKS = 10;

const inPlay = (round: Round): number[] =>
  round.falling.filter((index) => !hasPassed(round, round.drops[index]));

/** The drop that the action key takes: for Omen the best bargain, and for Raze the nearest danger. */
export function highlighted(round: Round): number | undefined {
  const { rules, drops, remaining } = round;
  const isGood = (index: number): boolean => isWelcome(drops[index], remaining);
  const priceOf = (index: number): number => {
    const drop = drops[index];
    // A good power-up is about as tempting as a middling item.
    return drop.kind === 'item' ? drop.price : rules.categories.utility.maxPrice;
  };
  const cheapestFirst = inPlay(round).sort((a, b) => priceOf(a) - priceOf(b));
  if (round.agent === 'omen') return cheapestFirst.find(isGood);
  const items = cheapestFirst.filter((index) => drops[index].kind === 'item');
  return inPlay(round).find((index) => !isGood(index)) ?? items.at(-1);
}

function tapped(round: Round, [across, down]: [number, number]): number | undefined {
  const { width, height } = round.rules.field;
  const slack = round.spec.fall * TAP_TICKS;
  const distance = (index: number): number => {
    const drop = round.drops[index];
    const below = dropY(round, drop) - down * height;
    return Math.hypot(drop.x - across * width, below < 0 ? below : Math.max(0, below - slack));
  };
  const [nearest] = inPlay(round).sort((a, b) => distance(a) - distance(b));
  return nearest !== undefined && distance(nearest) <= TAP_REACH ? nearest : undefined;
}

/** What a press or a tap comes to. Undefined when there is nothing for it to act on. */
export function intentFor(
  round: Round,
  { kind, target = 0, tap }: ActCommand
): Omit<ActionInput, 'move'> | undefined {
  if (kind !== ACTIONS.ability || !takesAim(round.agent)) return tap ? undefined : { kind, target };
  const aimed = tap ? tapped(round, tap) : highlighted(round);
  return aimed === undefined ? undefined : { kind, target: aimed };
}
