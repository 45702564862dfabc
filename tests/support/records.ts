import { UNEDITED } from '$lib/thrifty/boards/run';
import { createBot } from '$lib/thrifty/players/bots';
import { matchAgainstHouse } from '$lib/thrifty/players/showdown-bots';
import { factsOf } from '$lib/thrifty/rules/facts';
import { playGame } from '$lib/thrifty/rules/game';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { newSetup } from '$lib/thrifty/rules/setup';

let made = 0;

export const runOf = (fields = {}) => ({
  id: (++made).toString(16).padStart(24, '0'),
  eventId: 'none',
  deviceId: 'd'.repeat(24),
  ...UNEDITED,
  endedAt: Date.now(),
  origin: 'fresh',
  venue: 'practice',
  pauses: 0,
  score: 0,
  ruleset: 'v1-classic',
  outcomes: 'ccccc',
  ...fields
});

/** A run with a real replay, played by a bot. */
export function botRecord(bot, seed, fields = {}, options = {}) {
  const setup = newSetup(seed, options);
  const game =
    options.mode === 'showdown'
      ? matchAgainstHouse(setup, bot)
      : playGame(setup, createBot(bot, seed));
  return { run: runOf({ ...factsOf(game), ...fields }), replay: encodeReplay(game) };
}

/** A backup as version 1 wrote it. `about` may hold `event`, `devices`, `madeAt` and `tournament`. */
export const oldBackup = (about, records, withDetails = false) =>
  JSON.stringify({
    format: 'thrifty-backup',
    version: 1,
    ...about,
    runs: records.map(({ run, replay, details }) => ({
      ...run,
      replay,
      ...(withDetails && { details })
    }))
  });
