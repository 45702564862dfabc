import { countOf, formatNumber } from '$lib/core/format';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import { matchRulesOf, valueOf } from '$lib/thrifty/rules/showdown/power';
import type { MatchRound, Side } from '$lib/thrifty/rules/showdown/result';
import type { Cue } from '$lib/thrifty/stage/game-runner';
import type { MatchStatus } from '$lib/thrifty/stage/showdown/status';
import type { NextDrop, Status } from '$lib/thrifty/stage/status';
import { formatMoney } from '$lib/thrifty/subjects/money';
import type { Names } from './names';
import { situation, whyWon, winnerText } from './reasons';

const VALUE_WORDS = { bargain: 'A bargain.', fair: '', ripOff: 'A rip-off.' };

export const describeValue = ({ drop }: NextDrop): string =>
  drop.kind === 'item' ? VALUE_WORDS[valueOf(drop)] : '';

export function narrateBrief(rules: ModeRules, status: Status, names: Names): string {
  const banks = (status.match as MatchStatus).sides.map(({ bank }) => bank);
  const worth = countOf(matchRulesOf(rules).worths[status.round - 1], 'point');
  const [own, rival] = names.map(({ first }, side) => `${first}: ${formatMoney(banks[side])}.`);
  return `Round ${status.round}, for ${worth}. ${own} ${rival} ${situation(rules, status.results as MatchRound[], banks, names)}`;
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
  const { first: who } = names[side];
  if (type === 'overspent') return `${who} went bust.`;
  if (type === 'poweredUp') return `${who} caught a Multiplier.`;
  return type === 'bought'
    ? `${who}: ${formatNumber(power)} power, ${formatMoney(remaining)} left.`
    : '';
}
