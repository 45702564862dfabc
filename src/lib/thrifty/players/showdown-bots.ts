import { SLOT_COUNT, type Character } from '$lib/thrifty/rules/constants';
import type { Gear, Move } from '$lib/thrifty/rules/round';
import type { Setup } from '$lib/thrifty/rules/setup';
import { playMatch, roundOf, type Match, type SidePlayer } from '$lib/thrifty/rules/showdown/match';
import { mostToKeep, powerOf, powerOfGear } from '$lib/thrifty/rules/showdown/power';
import { otherThan, type Side } from '$lib/thrifty/rules/showdown/result';
import { createHouse, plannedSavings } from '$lib/thrifty/rules/versions/v2/house';
import { createBot, type BotName, type SkilledBot } from './bots';
import { spentOn, type BotPolicy } from './policies';

/** What a bot means to have left at the end of the round that is being played. */
export type MoneyPlan = (match: Match, side: Side) => number;

export const habitOf =
  (character: Character): MoneyPlan =>
  (match, side) =>
    plannedSavings(character, match, side);

interface Shopper {
  plan: MoneyPlan;
  /** The power that it hopes to get for a credit. It passes over worse until time is short. */
  hope: number;
  /** It stops buying once the round is won. */
  watchesRival: boolean;
  /** Its chance of running into an item that it tries to dodge. */
  slips: number;
}

const SHOPPERS: Record<SkilledBot, Shopper> = {
  novice: { plan: habitOf('spender'), hope: 0.75, watchesRival: false, slips: 0.15 },
  regular: { plan: habitOf('spender'), hope: 0.8, watchesRival: true, slips: 0.03 },
  expert: { plan: habitOf('reader'), hope: 1.1, watchesRival: true, slips: 0 }
};

/** About what an item costs that a shopper can wait for, and how many drops pass for each. */
const TYPICAL = { price: 1000, drops: 3, cheapPrice: 700 };

function policyFor(shopper: Shopper, match: Match, side: Side): BotPolicy {
  const [own, rival] = [roundOf(match, side), roundOf(match, otherThan(side))];
  const isLast = match.inputs.length === own.rules.rounds.length;
  const isWon = shopper.watchesRival && rival.outcome && powerOf(own) > powerOf(rival);
  const savings = isWon && !isLast ? mostToKeep(own.rules) : shopper.plan(match, side);

  return ({ bought, remaining, seconds, powerUps }, view) => {
    const fresh = bought.slice(view.bought.length);
    const overspent = Math.min(spentOn(fresh), Math.max(0, savings - remaining));
    const doubled = own.multiplier ? (fresh[0]?.value ?? 0) : 0;
    const power = powerOfGear(view.rules, bought as Gear[]) + doubled;

    const empty = SLOT_COUNT - bought.length;
    const dropsLeft = Math.max(0, seconds - 1) / view.secondsBetweenDrops;
    const toCome = Math.min(empty, dropsLeft / TYPICAL.drops);
    const spendable = Math.min(Math.max(0, remaining - savings), toCome * TYPICAL.price);
    const multiplier = powerUps.length > 0 && spendable > 0 ? TYPICAL.price / 2 : 0;
    // With slots to fill and little to fill them with, most of what falls has to be dodged.
    const tooDear = empty > 0 ? Math.max(0, 1 - remaining / empty / TYPICAL.cheapPrice) : 0;
    const survival = (1 - shopper.slips * tooDear) ** dropsLeft;
    return (power + spendable * shopper.hope + multiplier) * survival - overspent * 3;
  };
}

/** A bot for either side of a Showdown. `plan` takes the place of its own. */
export function createMatchBot(name: BotName, seed: number, plan?: MoneyPlan): SidePlayer {
  if (name === 'still') return () => 0;
  const shopper = { ...SHOPPERS[name], ...(plan && { plan }) };
  let policy: BotPolicy;
  const bot = createBot(name, seed, { policy: (prospect, view) => policy(prospect, view) });
  return (match, side) => {
    policy = policyFor(shopper, match, side);
    return bot({ ...match, round: roundOf(match, side) }) as Move;
  };
}

export function matchAgainstHouse(setup: Setup, bot: BotName): Match {
  return playMatch(setup, [createMatchBot(bot, setup.seed), createHouse(setup)]);
}

/** Two plans with equal hands. Each side has slips of its own. */
export function matchOfPlans(setup: Setup, own: MoneyPlan, rival: MoneyPlan): Match {
  const { seed, options } = setup;
  return playMatch({ ...setup, options: { ...options, rival: 'player' } }, [
    createMatchBot('regular', seed, own),
    createMatchBot('regular', seed + 1, rival)
  ]);
}
