// Why a round went as it did, and what the banks mean for the next.
import { formatNumber } from '$lib/core/format';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import { comboOf, matchRulesOf, mostToKeep, valueIn } from '$lib/thrifty/rules/showdown/power';
import {
  decidingRound,
  leaderOf,
  otherThan,
  pointsOf,
  sideOf,
  type MatchRound,
  type Side,
  type SideResult
} from '$lib/thrifty/rules/showdown/result';
import type { MatchStatus } from '$lib/thrifty/stage/showdown/status';
import { formatMoney } from '$lib/thrifty/subjects/money';
import { comboText } from '$lib/thrifty/text';
import type { Names } from './names';

/** A smaller gap between the banks is not worth a mention. */
const NOTABLE_GAP = 500;

/** A side's power is the sum of these. */
function partsOf({
  spent,
  power,
  gear
}: SideResult): Record<'spending' | 'value' | 'combo', number> {
  return { spending: spent, value: valueIn(gear) - spent, combo: power - valueIn(gear) };
}

/** The winner spent more than the loser had, and needed to. */
function hasSavingPaid(result: MatchRound): boolean {
  if (result.winner === null) return false;
  const [won, lost] = [sideOf(result, result.winner), sideOf(result, otherThan(result.winner))];
  // At the winner's own rate of power for credits, the loser's bank would not have been enough.
  return won.spent > lost.bank && won.power * lost.bank <= lost.power * won.spent;
}

export function winnerText(winner: Side | null, names: Names): string {
  if (winner === null) return 'A tie';
  return names[winner].isYou ? 'You win' : `${names[winner].name} wins`;
}

export function matchResultText(results: MatchRound[], names: Names): string {
  const winner = leaderOf(results);
  const [won, lost] = [pointsOf(results, winner ?? 0), pointsOf(results, otherThan(winner ?? 0))];
  if (winner === null) return `A draw, ${won} to ${lost}`;
  const [first, second] = [names[winner], names[otherThan(winner)]];
  if (first.isYou) return `You beat ${second.name} ${won} to ${lost}`;
  if (second.isYou) return `${first.name} beat you ${won} to ${lost}`;
  return `${first.name} beat ${second.name} ${won} to ${lost}`;
}

export function whyWon(rules: ModeRules, result: MatchRound, names: Names): string {
  const { winner } = result;
  if (winner === null) return 'Both had the same power and spent the same.';
  const [won, lost] = [sideOf(result, winner), sideOf(result, otherThan(winner))];
  const [first, second] = [names[winner], names[otherThan(winner)]];
  if (won.isBust && lost.isBust) return 'Both went bust, so the smaller spender won.';
  if (won.power === lost.power) return 'The power was equal, so the smaller spender won.';
  if (lost.isBust)
    return second.isYou
      ? 'You went bust, and a bust leaves no power.'
      : `${second.name} went bust, and a bust leaves no power.`;
  if (hasSavingPaid(result)) {
    const [spent, bank] = [formatMoney(won.spent), formatMoney(lost.bank)];
    if (first.isYou) return `Saving paid: you spent ${spent}, and ${second.name} had only ${bank}.`;
    if (second.isYou) return `Saving paid: ${first.name} spent ${spent}, and you had only ${bank}.`;
    return `Saving paid: ${first.name} spent ${spent}, and ${second.name} had only ${bank}.`;
  }

  const [own, other] = [partsOf(won), partsOf(lost)];
  const lead = (part: keyof typeof own): number => own[part] - other[part];
  const more = formatMoney(lead('spending'));
  if (lead('spending') >= 2 * (lead('value') + lead('combo')) && lead('spending') > 0) {
    if (first.isYou) return `You spent ${more} more than ${second.name} did.`;
    if (second.isYou) return `${first.name} spent ${more} more than you did.`;
    return `${first.name} spent ${more} more than ${second.name} did.`;
  }
  if (lead('spending') >= Math.max(lead('value'), lead('combo')))
    return first.isYou
      ? `You spent ${more} more, and got more for the money too.`
      : `${first.name} spent ${more} more, and got more for the money too.`;
  const combo = comboOf(rules, won.gear);
  if (combo && lead('combo') > lead('value')) {
    const { name, factor } = comboText(rules, combo);
    return first.isYou
      ? `You filled all five slots, and got ${name} ${factor}.`
      : `${first.name} filled all five slots, and got ${name} ${factor}.`;
  }
  if (-other.value > own.value)
    return second.isYou
      ? 'You lost too much on rip-offs.'
      : `${second.name} lost too much on rip-offs.`;
  if (won.gear.some(({ price, value }) => price > 0 && value >= 2 * price))
    return first.isYou
      ? 'You got more for the money, with a ×2.'
      : `${first.name} got more for the money, with a ×2.`;
  return first.isYou
    ? 'You got more for the money, with bargains.'
    : `${first.name} got more for the money, with bargains.`;
}

/** One line before a round. */
export function situation(
  rules: ModeRules,
  results: MatchRound[],
  banks: number[],
  names: Names
): string {
  if (decidingRound(rules, results) >= 0)
    return 'The match is decided, but this round still adds to the score.';
  if (results.length + 1 === rules.rounds.length)
    return 'What is left after this round is worth nothing. Spend it!';
  if (Math.abs(banks[0] - banks[1]) < NOTABLE_GAP)
    return 'The banks are close. Buy now, or save for a bigger round?';
  const [richer, poorer] = banks[0] > banks[1] ? names : [names[1], names[0]];
  if (richer.isYou) return `You saved, and can outspend ${poorer.name}.`;
  if (poorer.isYou) return `${richer.name} saved, and can outspend you.`;
  return `${richer.name} saved, and can outspend ${poorer.name}.`;
}

export function capWarning(rules: ModeRules, bank: number): string {
  const { cap } = matchRulesOf(rules);
  const least = formatMoney(bank - mostToKeep(rules));
  return `A bank holds ${formatMoney(cap)} at most. Spend at least ${least}, or some is lost.`;
}

/** The clock is this low before a full bank is worth a warning. */
const CAP_WARNING_SECONDS = 7;

/** What the player should know in the middle of a round. Empty when there is nothing to say. */
export function liveHint(
  rules: ModeRules,
  { sides, seconds }: MatchStatus,
  isLastRound: boolean,
  names: Names
): string {
  const [own, rival] = sides;
  if (own.outcome) return '';
  const excess = isLastRound ? 0 : own.remaining - mostToKeep(rules);
  if (rival.outcome && own.power <= rival.power)
    return `${names[1].name} is done. Beat ${formatNumber(rival.power)} for the round.`;
  if (rival.outcome && excess <= 0)
    return isLastRound ? 'You are ahead. Don’t bust!' : 'You are ahead. Keep the rest!';
  return excess > 0 && (seconds <= CAP_WARNING_SECONDS || rival.outcome)
    ? `Spend ${formatMoney(excess)} more, or it is lost.`
    : '';
}
