import * as v from 'valibot';
import { fail } from '$lib/core/errors/error';
import { isTooLong, tidyName } from '$lib/core/names';
import { erased, type RunRecord } from '$lib/thrifty/boards/run';
import { factsOf, type GameFacts } from '$lib/thrifty/rules/facts';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { Details, Sealed } from './contact-kinds';
import { Count, Id } from './entry';
import { Played } from './kinds';

const Text = v.pipe(v.string(), v.maxLength(1000));

const StoredRun = v.object({
  ...v.omit(Played, ['ruleset', 'outcomes']).entries,
  id: Id,
  eventId: Id,
  name: v.pipe(
    Text,
    v.transform(tidyName),
    v.check((name) => !isTooLong(name))
  ),
  hidden: v.boolean(),
  staff: v.boolean(),
  revisions: v.object({ name: Count, hidden: Count, staff: Count }),
  erased: v.boolean(),
  replay: v.string(),
  details: v.optional(v.union([Details, Sealed]))
});

export const playReplay = (replay: string): GameFacts => factsOf(verifyReplay(replay));

/** Reads a run that a file holds on its own, and plays its replay. It fails with the cause. */
export function readStoredRun(stored: unknown, play = playReplay): RunRecord {
  const parsed = v.safeParse(StoredRun, stored, { abortEarly: true });
  if (!parsed.success) fail('run.damaged', { field: v.getDotPath(parsed.issues[0]) ?? 'entry' });
  const { replay, details, ...claimed } = parsed.output;
  if (claimed.erased) return erased(claimed);
  const run = { ...claimed, ...play(replay) };
  if (run.score !== claimed.score)
    fail('run.wrongScore', { claimed: claimed.score, score: run.score });
  return details ? { run, replay, details } : { run, replay };
}
