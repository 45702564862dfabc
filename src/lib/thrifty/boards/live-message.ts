import * as v from 'valibot';
import { roundCount, type Replay } from '$lib/thrifty/rules/game';
import { decodeReplay } from '$lib/thrifty/rules/replay/decode';
import { hasRules, rulesetOf } from '$lib/thrifty/rules/ruleset';

/** With the rest of the message, this fits a socket's message and PostgreSQL's NOTIFY. */
export const MAX_LIVE_REPLAY_LENGTH = 7000;

/** A game in progress, as it crosses a hub. Each message stands alone. */
export const LiveMessage = v.object({
  liveId: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  replay: v.pipe(v.string(), v.maxLength(MAX_LIVE_REPLAY_LENGTH)),
  isRunning: v.boolean()
});
export type LiveMessage = v.InferOutput<typeof LiveMessage>;

/** The moves so far, or null unless they are of a game that this build can start. */
export function gameIn({ replay }: LiveMessage): Replay | null {
  try {
    const game = decodeReplay(replay);
    const { setup } = game;
    if (!hasRules(setup)) return null;
    const rounds = roundCount(setup);
    const lastRound = setup.options.skippedRounds + rounds;
    return rounds >= 1 && lastRound <= rulesetOf(setup).rounds.length ? game : null;
  } catch {
    return null;
  }
}
