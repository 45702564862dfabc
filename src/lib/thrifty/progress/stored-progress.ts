import * as v from 'valibot';
import { fail } from '$lib/core/errors/error';
import { shownPath } from '$lib/core/stored-file';
import { factsOf } from '$lib/thrifty/rules/facts';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { MOST_GAMES, type Progress, type Scored } from './progress';

const PROGRESS_VERSION = 1;
const MOST_DAYS = 36_600;
const MOST_KEYS = 200;

const upTo = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const Time = upTo(Date.UTC(5000, 0));
const Score = upTo(1e9);
/** Words are used as keys, so one that every object already has, such as `toString`, is refused. */
const Word = v.pipe(
  v.string(),
  v.regex(/^[\w-]{0,80}$/),
  v.check((word) => !(word in {}))
);
const Day = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => new Date(day).toJSON()?.slice(0, 10) === day)
);

const Stored = v.object({
  games: v.pipe(
    v.array(v.object({ id: Word, endedAt: Time, score: Score, ruleset: Word })),
    v.maxLength(MOST_GAMES)
  ),
  bests: v.pipe(
    v.record(Word, v.object({ score: Score, replay: v.string() })),
    v.maxEntries(MOST_KEYS)
  ),
  dailies: v.pipe(
    v.record(Day, v.object({ startedAt: Time, score: v.nullable(Score), replay: v.string() })),
    v.maxEntries(MOST_DAYS)
  ),
  earned: v.pipe(v.record(Word, Time), v.maxEntries(MOST_KEYS)),
  wearing: v.object({ jersey: Word, catchEffect: Word, victory: Word })
});

export const toStoredProgress = (progress: Progress): object => ({
  version: PROGRESS_VERSION,
  ...progress
});

function check({ score, replay }: Scored, ruleset?: string): void {
  const facts = factsOf(verifyReplay(replay));
  if (facts.score !== score || (ruleset ?? facts.ruleset) !== facts.ruleset)
    fail('progress.wrongScore');
}

/** Reads progress from a backup or a code, and plays its replays. */
export function checkStoredProgress(data: unknown): Progress {
  const { version } = (data ?? {}) as { version?: unknown };
  if (typeof version === 'number' && version > PROGRESS_VERSION) fail('progress.newer');
  const parsed = v.safeParse(Stored, data, { abortEarly: true });
  if (!parsed.success)
    fail('progress.damaged', { path: shownPath(v.getDotPath(parsed.issues[0])) });
  const progress = parsed.output;
  for (const [ruleset, best] of Object.entries(progress.bests)) check(best, ruleset);
  const replayed = Object.values(progress.dailies).filter(({ replay }) => replay);
  if (replayed.length > MOST_KEYS) fail('progress.tooManyReplays');
  for (const { score, replay } of replayed) check({ score: score ?? -1, replay });
  return progress;
}
