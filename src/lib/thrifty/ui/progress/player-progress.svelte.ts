import { untrack } from 'svelte';
import { dayOf } from '$lib/core/calendar';
import { deviceId } from '$lib/device/device-id';
import { StoredState } from '$lib/device/stored-state.svelte';
import { deviceTimeZone } from '$lib/device/time-zone';
import { venue } from '$lib/event/venue.svelte';
import { CATCH_EFFECTS, JERSEYS, VICTORIES } from '$lib/thrifty/art/unlocks';
import type { Outfit } from '$lib/thrifty/art/outfit';
import type { RunRecord } from '$lib/thrifty/boards/run';
import { isUnlocked, type AchievementFacts } from '$lib/thrifty/progress/achievements';
import {
  mergeProgress,
  MOST_GAMES,
  NO_PROGRESS,
  type Progress,
  type Wearing
} from '$lib/thrifty/progress/progress';
import { isUnseenDeal, shortId, withAchievements, withGame } from '$lib/thrifty/progress/record';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { runSaver } from '$lib/thrifty/runs/run-saver';
import { readRecords, readRunsWhere } from '$lib/thrifty/runs/store';
import { chosen } from '$lib/thrifty/subjects/chosen.svelte';
import { testHook } from '$lib/device/test-hook';
import { look } from '$lib/thrifty/ui/look.svelte';

export const OUTFITS: { [Part in keyof Outfit]-?: Record<string, Required<Outfit>[Part]> } = {
  get jersey() {
    return chosen.subject?.catchers.outfits ?? JERSEYS;
  },
  catchEffect: CATCH_EFFECTS,
  victory: VICTORIES
};

/** The date on the player's own calendar, which an event's turnover hour does not move. */
export const today = (): string =>
  dayOf(Date.now(), { timeZone: deviceTimeZone(), dayStartsAt: 0 });

/** The progress of whoever owns this device. Test runs have one of their own, and a booth has none. */
class PlayerProgress {
  /** The last change is in memory only, because storage is full or refused. */
  isUnsaved = $state(false);
  private readonly stored = new StoredState(
    testHook.isOn ? 'progress.test.1' : 'progress.1',
    NO_PROGRESS
  );
  private catchingUp: Promise<void> | undefined;

  get current(): Progress {
    return this.stored.current;
  }

  add(more: Partial<Progress>): void {
    this.write((current) =>
      withAchievements({ progress: mergeProgress(current, more), results: [] }, Date.now())
    );
  }

  addGame(record: RunRecord): void {
    this.write((current) => withGame(current, record, verifyReplay(record.replay)));
  }

  checkAchievements(feat: Pick<AchievementFacts, 'hasBeatenGhost' | 'percentOfPar'>): void {
    this.write((progress) => withAchievements({ ...feat, progress, results: [] }, Date.now()));
  }

  wear(part: keyof Wearing, item: string): void {
    this.write((current) => ({ ...current, wearing: { ...current.wearing, [part]: item } }));
  }

  /** Notes the player's stored runs that progress lacks, such as one whose result was never seen. */
  catchUp(): Promise<void> {
    // An organiser's device holds thousands of other people's runs.
    if (venue.stored.current.isManaged || testHook.isOn) return Promise.resolve();
    return (this.catchingUp ??= this.addStoredRuns().catch(() => (this.catchingUp = undefined)));
  }

  private async addStoredRuns(): Promise<void> {
    const { games } = this.current;
    const known = games.map(({ id }) => id);
    const since = games.length === MOST_GAMES ? games[0].endedAt : 0;
    await runSaver.recover();
    const missing = await readRunsWhere(
      (run) =>
        run.deviceId === deviceId() &&
        run.venue === 'practice' &&
        isUnseenDeal(run.origin) &&
        run.endedAt > since &&
        !known.includes(shortId(run.id))
    );
    if (missing.length === 0) return;
    const records = await readRecords(missing.sort((a, b) => a.endedAt - b.endedAt));
    this.write((current) =>
      records.reduce((sum, record) => withGame(sum, record, verifyReplay(record.replay)), current)
    );
  }

  private write(change: (current: Progress) => Progress): void {
    if (venue.policy.remembersPlayer) this.isUnsaved = !this.stored.update(change);
  }
}

export const playerProgress = new PlayerProgress();

$effect.root(() => {
  const worn = (part: keyof Wearing): string => {
    const item = playerProgress.current.wearing[part];
    return isUnlocked(playerProgress.current, part, item) ? item : '';
  };
  // Derived one by one, so that the stage repaints only when the outfit itself changes.
  const jersey = $derived(OUTFITS.jersey[worn('jersey')]);
  const catchEffect = $derived(OUTFITS.catchEffect[worn('catchEffect')]);
  const victory = $derived(OUTFITS.victory[worn('victory')]);
  $effect(() => {
    if (jersey || catchEffect || victory || Object.keys(untrack(() => look.outfit)).length > 0)
      look.outfit = { jersey, catchEffect, victory };
  });
});
