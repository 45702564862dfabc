import * as v from 'valibot';
import { gameScore } from '$lib/thrifty/rules/score';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { MAX_PLAYERS, MIN_PLAYERS, type Tournament } from './bracket';

const MOST_ENTRIES = 2000;
const Place = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_PLAYERS - 1));

function matchesItsReplay({ replay, score }: { replay: string; score: number }): boolean {
  try {
    const { results } = verifyReplay(replay);
    return results.length === 1 && gameScore(results) === Math.max(0, score);
  } catch {
    return false;
  }
}

/** A tournament as a backup holds it. Its turns are replay checked. */
export const StoredTournament: v.GenericSchema<Tournament> = v.object({
  players: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(240))),
    v.minLength(MIN_PLAYERS),
    v.maxLength(MAX_PLAYERS)
  ),
  log: v.pipe(
    // Counted first, so that an endless log is refused before any of it is played.
    v.array(v.any()),
    v.maxLength(MOST_ENTRIES),
    v.array(
      v.union([
        v.pipe(
          v.object({
            type: v.literal('turn'),
            match: Place,
            replay: v.string(),
            score: v.number()
          }),
          v.check((turn) => matchesItsReplay(turn))
        ),
        v.object({ type: v.literal('noShow'), match: Place, player: Place }),
        v.object({ type: v.literal('withdrawal'), player: Place })
      ])
    )
  )
});
