import { createBot } from '$lib/thrifty/players/bots';
import { playGame } from '$lib/thrifty/rules/game';
import { encodeReplay } from '$lib/thrifty/rules/replay/codec';
import { gameScore } from '$lib/thrifty/rules/score';
import { CLASSIC_RULESET, newSetup } from '$lib/thrifty/rules/setup';

let made = 0;

export const runOf = (fields = {}) => ({
  id: (++made).toString(16).padStart(24, '0'),
  eventId: 'none',
  deviceId: 'd'.repeat(24),
  name: '',
  endedAt: Date.now(),
  origin: 'fresh',
  venue: 'practice',
  pauses: 0,
  revision: 0,
  erased: false,
  score: 0,
  ruleset: CLASSIC_RULESET,
  ...fields
});

/** A run with a real replay, played by a bot. */
export function botRecord(bot, seed, fields = {}) {
  const game = playGame(newSetup(seed), createBot(bot, seed));
  return { run: runOf({ score: gameScore(game.results), ...fields }), replay: encodeReplay(game) };
}
