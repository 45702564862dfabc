import { isolated } from '$lib/core/names';
import type { Run } from '$lib/thrifty/boards/run';
import { reviewPrize } from '$lib/thrifty/record/closing';
import type { LogState } from '$lib/thrifty/record/log';
import { prizesOf } from '$lib/thrifty/record/standing';
import { warningText } from './warning-text';

export interface Doubt {
  prize: string;
  text: string;
}

/** The reasons for the lead to look at a result again. */
export function doubtsAbout(log: LogState, runs: Run[]): Doubt[] {
  const conflicts = log.facts.conflicts.map(({ prize }) => ({
    prize,
    text: 'Another device has a different result for the prize.'
  }));
  const closed = prizesOf(log.facts).filter(({ id }) => id in log.facts.results);
  const outdated = closed.flatMap((prize) => {
    const { warnings, result } = reviewPrize(log, runs, prize, Date.now());
    const isNew = (code: string): boolean => !result?.warnings.some((known) => known.code === code);
    if (warnings.some(({ code }) => code === 'disqualified'))
      return {
        prize: prize.id,
        text: `A disqualified player still holds ${isolated(prize.name)}.`
      };
    if (warnings.some(({ code }) => code === 'late'))
      return {
        prize: prize.id,
        text: 'Runs or edits that came after closing would give other winners.'
      };
    const other = warnings.find(
      ({ code }) => ['twoPrizes', 'finalists'].includes(code) && isNew(code)
    );
    return other ? { prize: prize.id, text: warningText(other) } : [];
  });
  return [...conflicts, ...outdated];
}
