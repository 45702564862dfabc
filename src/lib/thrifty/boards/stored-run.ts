import * as v from 'valibot';
import { AppError, problem, type Problem } from '$lib/core/errors/error';
import { isTooLong, tidyName } from '$lib/core/names';
import { factsOf } from '$lib/thrifty/rules/facts';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { erased } from './merge';
import { ORIGINS, type Run, type RunRecord } from './run';

const Id = v.pipe(v.string(), v.regex(/^[\w-]{0,64}$/));
const upTo = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const Count = upTo(1_000_000);
const Text = v.pipe(v.string(), v.maxLength(1000));

const StoredRun = v.object({
  id: v.pipe(Id, v.nonEmpty()),
  eventId: Id,
  deviceId: Id,
  name: v.pipe(
    Text,
    v.transform(tidyName),
    v.check((name) => !isTooLong(name))
  ),
  endedAt: upTo(Date.UTC(5000, 0)),
  origin: v.picklist(ORIGINS),
  venue: v.picklist(['booth', 'practice']),
  pauses: Count,
  hidden: v.boolean(),
  staff: v.boolean(),
  revisions: v.object({ name: Count, hidden: Count, staff: Count }),
  erased: v.boolean(),
  score: v.number(),
  replay: v.string(),
  details: v.optional(v.object({ contact: Text, consent: Text, ageGroup: Text }))
});

/** Reads a run from outside this device and plays its replay. */
export function checkStoredRun(entry: unknown): RunRecord | Problem {
  const parsed = v.safeParse(StoredRun, entry, { abortEarly: true });
  if (!parsed.success)
    return problem('run.damaged', { field: v.getDotPath(parsed.issues[0]) ?? 'entry' });
  const { replay, details, ...claimed } = parsed.output;
  if (claimed.erased) return erased(claimed);
  try {
    const run: Run = { ...claimed, ...factsOf(verifyReplay(replay)) };
    if (run.score !== claimed.score)
      return problem('run.wrongScore', { claimed: claimed.score, score: run.score });
    return details ? { run, replay, details } : { run, replay };
  } catch (error) {
    if (error instanceof AppError) return error;
    throw error;
  }
}
