import { fail } from '$lib/core/errors/error';
import { venue } from '$lib/event/venue.svelte';
import { edited, type Run, type RunRecord } from '$lib/thrifty/boards/run';
import { handedInRecord, readSharedRun } from '$lib/thrifty/boards/shared-run';
import { isListed } from '$lib/thrifty/boards/standings';
import { isRankable } from '$lib/thrifty/rules/facts';
import { rulesetById } from '$lib/thrifty/rules/ruleset';
import { runSaver, waitingRecord } from '$lib/thrifty/runs/run-saver';
import { withTimeout } from '$lib/thrifty/runs/saver.svelte';
import { readRecords, readRun, readRunsScoring } from '$lib/thrifty/runs/store';

export interface HandedIn {
  run: Run;
  isRepeat: boolean;
  isNameRefused: boolean;
}

async function runWithId(id: string): Promise<Run | undefined> {
  const waiting = waitingRecord(id);
  // With no database to ask it is kept again, and the two copies merge later.
  return waiting?.run ?? withTimeout(readRun(id)).catch(() => undefined);
}

async function wasPlayedAtBooth({ run, replay }: RunRecord): Promise<boolean> {
  const alike = await readRunsScoring({ ...run, origin: 'fresh' }, run.score);
  return (await readRecords(alike)).some(
    (other) => other.run.venue === 'booth' && other.replay === replay
  );
}

/** Checks a visitor's code and keeps its run, once. What it throws says why not. */
export async function handIn(text: string): Promise<HandedIn> {
  const shared = readSharedRun(text, venue.settings?.blockedWords);
  const record = handedInRecord(shared, venue.eventId, Date.now());
  const { isWholeGame, rival } = rulesetById(record.run.ruleset);
  if (!isWholeGame) fail('handIn.oneRound');
  if (rival === 'player') fail('handIn.notAgainstHouse');
  if (!isRankable(record.run)) fail('handIn.unranked');
  const known = await runWithId(record.run.id);
  if (known && !isListed(known)) fail('handIn.removed');
  if (!known && (await withTimeout(wasPlayedAtBooth(record)).catch(() => false)))
    fail('handIn.playedHere');
  // A name may be added to a run that came with none, unless the staff have been at it.
  const isNamedNow = known?.revisions.name === 0 && record.run.name !== '';
  const run = isNamedNow ? edited(known, 'name', record.run.name) : (known ?? record.run);
  if (run !== known) await runSaver.save({ ...record, run });
  return {
    run,
    isRepeat: !!known,
    isNameRefused: !run.name && shared.isNameRefused
  };
}
