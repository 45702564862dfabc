import { localTime } from '$lib/core/calendar';
import { playerKey } from '$lib/core/names';
import type { Mode } from '$lib/thrifty/rules/constants';
import { rulesetById } from '$lib/thrifty/rules/ruleset';
import { hasResult, type Run } from './run';

export const SCORE_BAND = 5000;
export const MOST_VISITS = 5;

export interface Report {
  plays: number;
  named: number;
  guests: number;
  returning: number;
  medianScore: number;
  bestScore: number;
  /** By local hour, such as `2026-12-25T17`, in order. */
  byHour: [hour: string, plays: number][];
  /** By score, in bands from 0. */
  byScore: number[];
  byRound: { cleared: number; bust: number; timeout: number }[];
  /** How many names played once, twice and so on. The last entry takes the rest. */
  byVisits: number[];
  byAge: Map<string, number>;
}

function tally<Key>(keys: Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

const asList = (counts: Map<number, number>, length: number): number[] =>
  Array.from({ length }, (_, at) => counts.get(at) ?? 0);

function medianOf(sorted: Float64Array): number {
  if (sorted.length === 0) return 0;
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Sums up an event's visitors. Hidden, staff and test runs are left out. Scores and rounds are those of `mode`. */
export function reportOn(
  allRuns: Run[],
  ageOf: (id: string) => string | undefined,
  timeZone: string,
  mode: Mode = 'classic'
): Report {
  const runs = allRuns.filter(
    (run) => hasResult(run) && !run.hidden && !run.staff && run.origin === 'fresh'
  );
  const isOfMode = new Map(
    [...new Set(runs.map((run) => run.ruleset))].map((id) => [id, rulesetById(id).mode === mode])
  );
  const scored = runs.filter((run) => isOfMode.get(run.ruleset));
  const scores = Float64Array.from(scored, (run) => run.score).sort();
  const bestScore = scores.at(-1) ?? 0;
  const players = runs.map((run) => playerKey(run.name));
  const visits = [...tally(players.filter(Boolean)).values()];

  // A player who gave an age group several times is counted once.
  const ages = new Map<string, string>();
  runs.forEach(({ id }, at) => {
    const age = ageOf(id);
    if (age) ages.set(players[at] || id, age);
  });

  const rounds = scored.reduce((most, run) => Math.max(most, run.outcomes.length), 0);
  return {
    plays: runs.length,
    named: visits.length,
    guests: players.filter((player) => !player).length,
    returning: visits.filter((count) => count > 1).length,
    medianScore: medianOf(scores),
    bestScore,
    byHour: [...tally(runs.map((run) => localTime(run.endedAt, timeZone).slice(0, 13)))].sort(),
    byScore: asList(
      tally(scored.map((run) => Math.floor(run.score / SCORE_BAND))),
      Math.floor(bestScore / SCORE_BAND) + 1
    ),
    byRound: Array.from({ length: rounds }, (_, round) => {
      const counts = tally(scored.map((run) => run.outcomes[round]));
      const [cleared, bust, timeout] = [...'cbt'].map((letter) => counts.get(letter) ?? 0);
      return { cleared, bust, timeout };
    }),
    byVisits: asList(tally(visits.map((count) => Math.min(count, MOST_VISITS) - 1)), MOST_VISITS),
    byAge: tally([...ages.values()])
  };
}
