import { formatNumber, plural } from '$lib/core/format';
import { isolated, playerKey } from '$lib/core/names';
import type { Board } from '$lib/thrifty/boards/board';
import type { Run } from '$lib/thrifty/boards/run';
import { rankOf } from '$lib/thrifty/rules/rank';
import { meritOf, rulesetById, type Ruleset } from '$lib/thrifty/rules/ruleset';

/** Something to aim at in the next game. */
export interface Goal {
  text: string;
  /** A letter or a place, for its medal. Without one, the medal is a trophy. */
  mark?: string;
  /** How far this run got, from 0 to 1. */
  share?: number;
}

/** What a run can be measured against. Leave out whatever it does not count for. */
export interface Yardsticks {
  /** Today's board, with the run on it. */
  board?: Board | null;
  /** The name under which the player may be on that board already. */
  name?: string;
  personalBest?: number;
}

interface Target {
  /** The worst score that reaches it. */
  score: number;
  mark?: string;
  say(gap: number): string;
}

const beating = (rules: Ruleset, score: number): number => score + meritOf(rules, 1);

function nextRank({ ranks }: Ruleset, run: Run): Target | null {
  const next = ranks && rankOf(ranks, run.score).next;
  if (!next) return null;
  const score = run.score + next.points;
  const { grade } = next;
  return grade
    ? {
        score,
        mark: grade,
        say: (gap) =>
          plural(gap, ['# more point for rank {grade}', '# more points for rank {grade}'], {
            grade
          })
      }
    : {
        score,
        say: (gap) =>
          plural(gap, ['# more point for your next star', '# more points for your next star'])
      };
}

function nextBest(rules: Ruleset, run: Run, best?: number): Target | null {
  if (best === undefined || meritOf(rules, best - run.score) <= 0) return null;
  return {
    score: beating(rules, best),
    say: (gap) =>
      rules.cost
        ? `${formatNumber(gap)} off your cost for a personal best`
        : plural(gap, ['# more point for a personal best', '# more points for a personal best'])
  };
}

function nextPlace(rules: Ruleset, run: Run, { board, name = '' }: Yardsticks): Target | null {
  if (!board?.own) return null;
  const { rows, own } = board;
  // A run is a Guest's until it is saved, but its player gains nothing by passing those below their best.
  const earlier = rows.find((row) => name && playerKey(row.run.name) === playerKey(name));
  const line = earlier && earlier.place < own.place ? earlier : own;
  if (line.place === 1) {
    if (line.run.id === run.id) return null;
    const score = beating(rules, line.run.score);
    return {
      score,
      mark: '#1',
      say: (gap) =>
        rules.cost
          ? `${formatNumber(gap)} off your cost to beat your best of today`
          : plural(gap, [
              '# more point to beat your best of today',
              '# more points to beat your best of today'
            ])
    };
  }
  const above = rows[line.place - 2]?.run;
  const score = beating(rules, above?.score ?? own.run.score + meritOf(rules, own.gap ?? 0));
  const mark = `#${formatNumber(line.place - 1)}`;
  const whom = above?.name ? `${isolated(above.name)}, ${mark}` : mark;
  if (run.origin === 'test')
    return {
      score,
      mark,
      say: (gap) =>
        rules.cost
          ? `${formatNumber(gap)} off your cost to beat ${whom} on the test board`
          : plural(
              gap,
              [
                '# more point to beat {whom} on the test board',
                '# more points to beat {whom} on the test board'
              ],
              { whom }
            )
    };
  return {
    score,
    mark,
    say: (gap) =>
      rules.cost
        ? `${formatNumber(gap)} off your cost to beat ${whom} today`
        : plural(gap, ['# more point to beat {whom} today', '# more points to beat {whom} today'], {
            whom
          })
  };
}

/** The nearest of the personal best, the next place on today's board and the next rank. */
export function nextGoal(run: Run, yardsticks: Yardsticks): Goal {
  const rules = rulesetById(run.ruleset);
  const gapTo = ({ score }: Target): number => Math.abs(score - run.score);
  const [target] = [
    nextBest(rules, run, yardsticks.personalBest),
    nextPlace(rules, run, yardsticks),
    nextRank(rules, run)
  ]
    .filter((one) => one !== null)
    .sort((a, b) => gapTo(a) - gapTo(b));
  if (!target) return { text: `Now try to beat ${formatNumber(run.score)}!` };

  const gap = gapTo(target);
  return {
    text: target.say(gap),
    mark: target.mark,
    share: 1 - gap / Math.max(run.score, target.score)
  };
}

/** First place is worth a mention only if somebody was beaten to it. */
export const leadsOthers = (run: Run, board?: Board | null): boolean =>
  !!board &&
  board.rows[0]?.run.id === run.id &&
  board.rows.some((row) => row.run.score !== run.score);
