import * as v from 'valibot';
import { AppError, fail, type Problem } from '$lib/core/errors/error';
import { shownPath } from '$lib/core/stored-file';
import type { Step } from '$lib/thrifty/boards/bracket';
import { factsOf } from '$lib/thrifty/rules/facts';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { NEWEST_VERSION } from '$lib/thrifty/rules/setup';
import type { Draft, Entry, StoredEntry } from './entry';
import { isAboutRunOrPlayer, KINDS, type DataOf, type Kind } from './kinds';

function checkRun({ replay, score, ruleset, outcomes }: DataOf<'run'>): void {
  const facts = factsOf(verifyReplay(replay));
  if (facts.score !== score) fail('run.wrongScore', { claimed: score, score: facts.score });
  if (facts.ruleset !== ruleset) fail('run.damaged', { field: 'ruleset' });
  if (facts.outcomes !== outcomes) fail('run.damaged', { field: 'outcomes' });
}

export function checkStep(step: Step | null): void {
  // The turn of an erased player keeps its score, and has no replay.
  if (step?.type !== 'turn' || step.replay === '') return;
  const { results } = verifyReplay(step.replay);
  const { score } = results[0];
  if (results.length > 1 || score !== step.score)
    fail('run.wrongScore', { claimed: step.score, score });
}

/** Fails unless the data has the shape of its kind. A kind from a newer version passes. */
export function checkShape(entry: Draft): void {
  if (!Object.hasOwn(KINDS, entry.kind) || entry.data === null) return;
  if (isAboutRunOrPlayer(entry) && !entry.about) fail('run.damaged', { field: 'subject' });
  const parsed = v.safeParse(KINDS[entry.kind as Kind], entry.data, { abortEarly: true });
  if (!parsed.success) fail('run.damaged', { field: shownPath(v.getDotPath(parsed.issues[0])) });
}

/** The cause that `check` fails with, as plain data, or undefined if it passes. */
export function problemIn(check: () => void): Problem | undefined {
  try {
    check();
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { code: error.code, data: error.data };
  }
}

function check(entry: Entry): void {
  const { kind, data } = entry;
  checkShape(entry);
  if (data === null) return;
  if (kind === 'run') checkRun(data as DataOf<'run'>);
  if (kind === 'step') checkStep((data as DataOf<'step'>).step);
}

/** Checks an entry from elsewhere, and plays any replay in it. */
export function checked(entry: Entry): StoredEntry {
  const refused = problemIn(() => check(entry));
  if (refused) return { ...entry, refused };
  // This device could not play by the event's rules, so it takes no part of the event.
  const settings = (entry.data as Partial<DataOf<'event'>> | null)?.settings;
  if ((settings?.rulesVersion ?? 1) > NEWEST_VERSION) fail('file.newer');
  return entry;
}
