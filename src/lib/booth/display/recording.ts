import { dayOfDeal } from '$lib/thrifty/progress/daily';
import type { Game } from '$lib/thrifty/rules/game';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { replayOf } from '$lib/thrifty/ui/board/replay-of';

/** A run's game, played through. Null if it cannot be read, or is on a daily deal. */
export async function gameToShow(runId: string): Promise<Game | null> {
  const replay = await replayOf(runId);
  try {
    const game = verifyReplay(replay ?? '');
    return dayOfDeal(game.setup.seed, Date.now()) ? null : game;
  } catch {
    return null;
  }
}
