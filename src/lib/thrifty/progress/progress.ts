import { preferredCopy } from '$lib/core/canonical';
import { meritOf, rulesetById } from '$lib/thrifty/rules/ruleset';

export const MOST_GAMES = 1000;

export interface PlayedGame {
  /** The start of the run's id. */
  id: string;
  endedAt: number;
  score: number;
  ruleset: string;
}

export interface Scored {
  score: number;
  replay: string;
}

export interface Daily {
  /** Of two tries on two devices, a finished one counts, and of two finished ones the earlier. */
  startedAt: number;
  /** Null while it is unfinished, which it may stay. */
  score: number | null;
  /** Dropped once the day is long past. */
  replay: string;
}

export interface Wearing {
  jersey: string;
  catchEffect: string;
  victory: string;
}

/** What one person has done on their own device, whatever the event. It holds no name. */
export interface Progress {
  /** The latest games on deals not seen before, oldest first. */
  games: PlayedGame[];
  /** By ruleset. */
  bests: Record<string, Scored>;
  /** By calendar date. */
  dailies: Record<string, Daily>;
  /** When each achievement was earned. */
  earned: Record<string, number>;
  wearing: Wearing;
}

export const NO_PROGRESS: Progress = {
  games: [],
  bests: {},
  dailies: {},
  earned: {},
  wearing: { jersey: '', catchEffect: '', victory: '' }
};

const DAILY_REPLAYS_KEPT = 3;

function joined<T>(
  ours: Record<string, T>,
  theirs: Record<string, T> = {},
  lead: (a: T, b: T, key: string) => number
): Record<string, T> {
  const all = new Map(Object.entries(ours));
  for (const [key, value] of Object.entries(theirs)) {
    const known = all.get(key);
    all.set(
      key,
      known === undefined ? value : preferredCopy(known, value, lead(known, value, key))
    );
  }
  return Object.fromEntries(all);
}

const isFinished = ({ score }: Daily): number => Number(score !== null);

function withoutOldReplays(dailies: Progress['dailies']): Progress['dailies'] {
  const latestFirst = Object.keys(dailies).sort().reverse();
  return Object.fromEntries(
    latestFirst.map((day, at) => [
      day,
      at < DAILY_REPLAYS_KEPT ? dailies[day] : { ...dailies[day], replay: '' }
    ])
  );
}

/** Adds `theirs` to `ours`. Doing it twice changes nothing, and nothing earned is lost. */
export function mergeProgress(ours: Progress, theirs: Partial<Progress>): Progress {
  const games = new Map([...(theirs.games ?? []), ...ours.games].map((game) => [game.id, game]));
  const worn = (part: keyof Wearing): string => ours.wearing[part] || theirs.wearing?.[part] || '';
  return {
    games: [...games.values()]
      .sort((a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1))
      .slice(-MOST_GAMES),
    bests: joined(ours.bests, theirs.bests, (a, b, ruleset) =>
      meritOf(rulesetById(ruleset), a.score - b.score)
    ),
    dailies: withoutOldReplays(
      joined(
        ours.dailies,
        theirs.dailies,
        (a, b) => isFinished(a) - isFinished(b) || b.startedAt - a.startedAt
      )
    ),
    earned: joined(ours.earned, theirs.earned, (a, b) => b - a),
    wearing: { jersey: worn('jersey'), catchEffect: worn('catchEffect'), victory: worn('victory') }
  };
}
