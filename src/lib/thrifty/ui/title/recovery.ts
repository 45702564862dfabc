import { testHook } from '$lib/device/test-hook';
import { venue } from '$lib/event/venue.svelte';
import { dayOfDeal } from '$lib/thrifty/progress/daily';
import { decodeReplay } from '$lib/thrifty/rules/replay/decode';
import { hasRules } from '$lib/thrifty/rules/ruleset';
import { runIdOf, type Unfinished } from '$lib/thrifty/session/state';
import {
  forget,
  readUnfinished,
  type StoredUnfinished
} from '$lib/thrifty/session/unfinished-store';
import { isDealSeen } from '$lib/thrifty/ui/daily/seen-deals';
import { ghostName } from '$lib/thrifty/ui/launch';
import { announceTaken, isHeld } from '$lib/thrifty/ui/other-windows';
import { session } from '$lib/thrifty/ui/session.svelte';

export type GameInProgress = Extract<Unfinished, { is: 'playing' }>;

const MOST_KEPT = 3;

function canGoOn({ plan, run, checkpoint }: GameInProgress): boolean {
  // The daily's one try is over once its deal has been practised or watched.
  const day = plan.origin === 'daily' && dayOfDeal(plan.setup.seed, run.endedAt);
  if (day && isDealSeen(day)) return false;
  if ((run.origin === 'test') !== (testHook.isOn || !!testHook.debug)) return false;
  try {
    return hasRules(decodeReplay(checkpoint.replay).setup);
  } catch {
    return false;
  }
}

/** Reads the game afresh, because another window may have played on since it was offered. */
export async function resume(runId: string, staysPaused = false): Promise<void> {
  announceTaken(runId);
  await isHeld(runId);
  const latest = (await readUnfinished()).find(({ unfinished }) => runIdOf(unfinished) === runId);
  if (latest?.unfinished.is !== 'playing' || !canGoOn(latest.unfinished)) return;
  const { rival } = latest.unfinished.plan;
  if (rival?.role) rival.name = ghostName(rival.role);
  session.recover(latest.unfinished, staysPaused);
}

/** At a booth, a game waits on the pause screen for as long as any pause would, and is then given up. */
async function recoverAtBooth({ savedAt, unfinished }: StoredUnfinished): Promise<void> {
  const runId = runIdOf(unfinished);
  if (await isHeld(runId)) return;
  const isRecent = Math.abs(Date.now() - savedAt) < (venue.settings?.idleSeconds ?? 30) * 1000;
  await (isRecent ? resume(runId, true) : forget(runId));
}

/** Saves names that were left half-way, and resolves to the games that can go on, latest first. */
export async function recoverUnfinished(): Promise<GameInProgress[]> {
  const games: GameInProgress[] = [];
  for (const stored of await readUnfinished()) {
    const { unfinished } = stored;
    if (unfinished.is === 'naming') {
      if (!(await isHeld(runIdOf(unfinished)))) session.recover(unfinished);
    } else if (canGoOn(unfinished)) {
      if (venue.policy.remembersPlayer) games.push(unfinished);
      else await recoverAtBooth(stored);
    }
  }
  for (const { run } of games.slice(MOST_KEPT)) await forget(run.id);
  return games.slice(0, MOST_KEPT);
}
