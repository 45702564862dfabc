// The house's three characters. They are part of the rules, because a replay holds only the player's
// moves: any change here changes the scores of stored matches.
import { createRandom, deriveSeed } from '$lib/core/random';
import { CHARACTERS, px, SLOT_COUNT, type Character } from '$lib/thrifty/rules/constants';
import { clampCatcher, dropY, moveToward, reachFor, strideNow } from '$lib/thrifty/rules/field';
import { gearOf, type Drop, type ItemDrop, type Round } from '$lib/thrifty/rules/round';
import type { Setup } from '$lib/thrifty/rules/setup';
import { roundOf, type Match, type SidePlayer } from '$lib/thrifty/rules/showdown/match';
import { mostToKeep, valueOf } from '$lib/thrifty/rules/showdown/power';
import { otherThan, type Side } from '$lib/thrifty/rules/showdown/result';

/** Far from the streams that deal the rounds. */
const HOUSE_STREAM = 2000;
/** It looks at the field this often, in ticks, and only at drops that are this near. */
const LOOK_TICKS = 14;
const SIGHT = px(330);
/** The most that its aim is off. */
const WOBBLE = 22;
/** The reader saves unless its bank is this far ahead, and then outbids the other by up to `OUTBID`. */
export const READER_EDGE = 500;
const OUTBID = 1000;

interface Hands {
  /** Percent of the drops that it overlooks, and so may miss or run into. */
  overlooks: number;
  /** Percent of the rip-offs that it takes for fair. */
  fooled: number;
}

/** The better a character's plan, the worse its hands, so that the three are about as hard. */
const HANDS: Record<Character, Hands> = {
  spender: { overlooks: 3, fooled: 10 },
  saver: { overlooks: 15, fooled: 45 },
  reader: { overlooks: 18, fooled: 50 }
};

export const characterOf = ({ seed, options: { rival } }: Setup): Character =>
  rival && rival !== 'player' ? rival : CHARACTERS[seed % CHARACTERS.length];

/** What a character means to have left at the end of the round that is opening. */
export function plannedSavings(character: Character, match: Match, side: Side): number {
  const own = roundOf(match, side);
  if (character === 'spender' || match.inputs.length === own.rules.rounds.length) return 0;
  const lead = own.spec.budget - roundOf(match, otherThan(side)).spec.budget;
  if (character === 'saver' || lead < READER_EDGE) return mostToKeep(own.rules);
  return Math.max(0, Math.min(mostToKeep(own.rules), lead - OUTBID));
}

function wants(round: Round, item: ItemDrop, savings: number, isFooled: boolean): boolean {
  const allowance = round.remaining - savings;
  if (item.price > allowance) return false;
  const empty = SLOT_COUNT - gearOf(round).length;
  const value = valueOf(item);
  if (value === 'ripOff' && !isFooled) return false;
  // Early on, it passes over what would fill a slot with too little of the money.
  const isLate = round.ticksLeft * 3 < round.spec.ticks;
  return isLate || item.value * empty * 2 >= allowance;
}

/** The nearest place to `x` from which the drop is not caught. */
function asideOf(round: Round, drop: Drop, x: number): number {
  const room = reachFor(round, drop) + px(WOBBLE + 4);
  if (Math.abs(x - drop.x) >= room) return x;
  const [near, far] = x < drop.x ? [drop.x - room, drop.x + room] : [drop.x + room, drop.x - room];
  return clampCatcher(round.rules, near) === near ? near : far;
}

export function createHouse(setup: Setup): SidePlayer {
  const character = characterOf(setup);
  const { overlooks, fooled } = HANDS[character];
  let playing: Round | undefined;
  let savings = 0;
  let target = 0;
  /** How it will see each of the round's drops. */
  let sights: { isOverlooked: boolean; isFooled: boolean; aim: number }[] = [];

  function open(match: Match, side: Side): Round {
    const round = roundOf(match, side);
    const random = createRandom(deriveSeed(setup.seed, HOUSE_STREAM + match.inputs.length));
    savings = plannedSavings(character, match, side);
    target = round.catcherX;
    sights = round.drops.map(() => ({
      isOverlooked: random(1, 100) <= overlooks,
      isFooled: random(1, 100) <= fooled,
      aim: px(random(-WOBBLE, WOBBLE))
    }));
    return round;
  }

  /** It deals with the lowest drop that it wants or that is in its way. */
  function look(round: Round): number {
    const { catcherX, rules, spec } = round;
    for (const index of round.falling) {
      const drop = round.drops[index];
      const above = rules.field.catchY - dropY(round, drop);
      const { isOverlooked, isFooled, aim } = sights[index];
      // It never overlooks what would break its plan, or a player could not rely on its habit.
      const isTooDear = drop.kind === 'item' && drop.price > round.remaining - savings;
      if (above < 0 || above > SIGHT || (isOverlooked && !isTooDear)) continue;
      const gap = Math.abs(drop.x - catcherX) - reachFor(round, drop);
      const isInReach = gap * spec.fall < above * strideNow(round);
      if (drop.kind !== 'item' || wants(round, drop, savings, isFooled)) {
        if (isInReach) return drop.x + aim;
      } else if (above < SIGHT / 2 || gap < 0) {
        return asideOf(round, drop, catcherX);
      }
    }
    return catcherX;
  }

  return (match, side) => {
    const round = roundOf(match, side);
    if (round !== playing) playing = open(match, side);
    if (round.ticksLeft % LOOK_TICKS === 0) target = look(round);
    return moveToward(round, round.catcherX, target);
  };
}
