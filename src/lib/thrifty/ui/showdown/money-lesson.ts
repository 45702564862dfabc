import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import { mostToKeep, powerOfGear, valueOf } from '$lib/thrifty/rules/showdown/power';
import { otherThan, sideOf, type MatchRound, type Side } from '$lib/thrifty/rules/showdown/result';
import { formatMoney } from '$lib/thrifty/subjects/money';
import type { Name } from './names';

export interface MoneyMistake {
  kind: 'bust' | 'leftOver' | 'overCap' | 'lostAnyway' | 'overpaid' | 'ripOffs';
  /** From 1. */
  round: number;
  credits: number;
}

/** Less than this is not worth a sentence. */
const LEAST_CREDITS = 300;
/** Losing a round after trying is less of a mistake than throwing the same money away. */
const WEIGHTS: Record<MoneyMistake['kind'], number> = {
  bust: 2,
  leftOver: 2,
  overCap: 2,
  overpaid: 1.5,
  ripOffs: 1.5,
  lostAnyway: 1
};

function mistakesIn(
  rules: ModeRules,
  results: MatchRound[],
  index: number,
  side: Side
): MoneyMistake[] {
  const result = results[index];
  const [own, rival] = [sideOf(result, side), sideOf(result, otherThan(side))];
  const next = results.at(index + 1);
  const hasWon = result.winner === side;
  // Money kept back could only have helped where the next round was lost, and its bank had room.
  const couldHaveKept =
    next?.winner === otherThan(side) ? Math.max(0, mostToKeep(rules) - own.kept) : 0;
  const needed = own.gear.findIndex(
    (_, at) => powerOfGear(rules, own.gear.slice(0, at + 1)) > rival.power
  );
  const priceOf = (gear: typeof own.gear): number =>
    gear.reduce((sum, { price }) => sum + price, 0);
  const unneeded = hasWon && needed >= 0 ? priceOf(own.gear.slice(needed + 1)) : 0;

  const credits: Record<MoneyMistake['kind'], number> = {
    bust: own.isBust ? own.spent : 0,
    leftOver: !next && !hasWon && !own.isBust ? own.kept : 0,
    overCap: next ? own.kept - mostToKeep(rules) : 0,
    overpaid: couldHaveKept >= LEAST_CREDITS ? unneeded : 0,
    ripOffs: hasWon ? 0 : priceOf(own.gear.filter((item) => valueOf(item) === 'ripOff')),
    lostAnyway: !hasWon && couldHaveKept >= 2 * LEAST_CREDITS ? own.spent : 0
  };
  return Object.entries(credits)
    .filter(([, amount]) => amount >= LEAST_CREDITS)
    .map(([kind, amount]) => ({
      kind: kind as MoneyMistake['kind'],
      round: index + 1,
      credits: amount
    }));
}

function worstMistake(
  rules: ModeRules,
  results: MatchRound[],
  side: Side
): MoneyMistake | undefined {
  const cost = ({ kind, credits }: MoneyMistake): number => credits * WEIGHTS[kind];
  return results
    .flatMap((_, index) => mistakesIn(rules, results, index, side))
    .sort((a, b) => cost(b) - cost(a))[0];
}

/** One sentence on the round where one side's money went wrong. */
export function moneyLesson(
  rules: ModeRules,
  results: MatchRound[],
  side: Side,
  { name: who, isYou }: Name
): string {
  const mistake = worstMistake(rules, results, side);
  if (!mistake)
    return isYou
      ? 'No round stands out where you wasted money.'
      : `No round stands out where ${who} wasted money.`;
  const { kind, round } = mistake;
  const credits = formatMoney(mistake.credits);
  if (isYou)
    return {
      bust: `In round ${round} you spent ${credits} and then went bust, so it bought nothing.`,
      leftOver: `In the last round you left ${credits} unspent, when there was nothing more to save for.`,
      overCap: `In round ${round} you kept too much, and lost ${credits} that the bank could not hold.`,
      overpaid: `In round ${round} you spent ${credits} more than the win needed, and then lost round ${round + 1}.`,
      ripOffs: `In round ${round} you paid ${credits} for rip-offs, which give half the power.`,
      lostAnyway: `In round ${round} you spent ${credits} without winning, and had less for round ${round + 1}.`
    }[kind];
  return {
    bust: `In round ${round} ${who} spent ${credits} and then went bust, so it bought nothing.`,
    leftOver: `In the last round ${who} left ${credits} unspent, when there was nothing more to save for.`,
    overCap: `In round ${round} ${who} kept too much, and lost ${credits} that the bank could not hold.`,
    overpaid: `In round ${round} ${who} spent ${credits} more than the win needed, and then lost round ${round + 1}.`,
    ripOffs: `In round ${round} ${who} paid ${credits} for rip-offs, which give half the power.`,
    lostAnyway: `In round ${round} ${who} spent ${credits} without winning, and had less for round ${round + 1}.`
  }[kind];
}
