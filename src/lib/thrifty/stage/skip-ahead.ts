import type { GameRunner } from './game-runner';

/** Starts a replay part of the way in. */
export function seekTo(runner: GameRunner, to: { from?: number; paused?: boolean }): void {
  if (to.from) runner.skipTo(to.from);
  if (to.paused) runner.pause();
}

/** Gives a stored game, which has been played up to its checkpoint, back to its player. */
export function takeUpFrom(
  runner: GameRunner,
  checkpoint: { pauses: number; staysPaused: boolean }
): void {
  runner.pause(true);
  runner.pauses = checkpoint.pauses;
  if (!checkpoint.staysPaused) runner.resume(true);
}
