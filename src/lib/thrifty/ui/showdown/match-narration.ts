import { formatNumber, plural } from '$lib/core/format';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import { matchRulesOf, valueOf } from '$lib/thrifty/rules/showdown/power';
import type { MatchRound, Side } from '$lib/thrifty/rules/showdown/result';
import type { Cue } from '$lib/thrifty/stage/game-runner';
import type { MatchStatus } from '$lib/thrifty/stage/showdown/status';
import type { NextDrop, Status } from '$lib/thrifty/stage/status';
import { formatMoney } from '$lib/thrifty/subjects/money';
import type { Names } from './names';
import { situation, whyWon, winnerText } from './reasons';

export const describeValue = ({ drop }: NextDrop): string =>
  drop.kind === 'item'
    ? { bargain: 'A bargain.', fair: '', ripOff: 'A rip-off.' }[valueOf(drop)]
    : '';

export function narrateBrief(rules: ModeRules, status: Status, names: Names): string {
  const banks = (status.match as MatchStatus).sides.map(({ bank }) => bank);
  const { round, results } = status;
  const worth = plural(
    matchRulesOf(rules).worths[round - 1],
    ['Round {round}, for # point.', 'Round {round}, for # points.'],
    { round }
  );
  const [own, rival] = names.map(({ name }, side) => `${name}: ${formatMoney(banks[side])}.`);
  return [worth, own, rival, situation(rules, results as MatchRound[], banks, names)].join(' ');
}

/** What a screen reader says about one cue. */
export function narrateCue(rules: ModeRules, cue: Cue, match: MatchStatus, names: Names): string {
  if (cue.type === 'roundEnded') {
    const result = cue.result as MatchRound;
    return `${winnerText(result.winner, names)}. ${whyWon(rules, result, names)}`;
  }
  const side: Side = cue.type === 'rivalDid' ? 1 : 0;
  const { type } = cue.type === 'rivalDid' ? cue.event : cue;
  const { power, remaining } = match.sides[side];
  const { name: who, isYou } = names[side];
  if (type === 'overspent') return isYou ? 'You went bust.' : `${who} went bust.`;
  if (type === 'poweredUp')
    return isYou ? 'You caught a Multiplier.' : `${who} caught a Multiplier.`;
  return type === 'bought'
    ? `${who}: ${formatNumber(power)} power, ${formatMoney(remaining)} left.`
    : '';
}
