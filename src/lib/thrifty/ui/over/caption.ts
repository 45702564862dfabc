import { rulesetName } from '$lib/thrifty/mode-text';
import type { GameFacts } from '$lib/thrifty/rules/facts';
import { rankOf } from '$lib/thrifty/rules/rank';
import { rulesetById } from '$lib/thrifty/rules/ruleset';
import { rankTitle } from '$lib/thrifty/subjects/words';

/** The rules, unless they are plain Classic, and the rank, unless it is the lowest. It may be empty. */
export function scoreCaption({ ruleset, score }: GameFacts): string {
  const rules = rulesetById(ruleset);
  const { mode, assist, ranks } = rules;
  const labels = mode !== 'classic' || assist ? [rulesetName({ ...rules, sponsor: null })] : [];
  const rank = ranks && rankOf(ranks, score);
  if (rank && rank.grade !== ranks.grades.at(-1)?.grade)
    labels.push(`Rank ${rank.grade}: ${rankTitle(rank)}`);
  return labels.join(' · ');
}
