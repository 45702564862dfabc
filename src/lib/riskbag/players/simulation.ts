import { AppError } from '$lib/core/errors/error';
import { createRandom, MAX_SEED } from '$lib/core/random';
import { applyMove, startMatch, type TimeAndSeed } from '$lib/riskbag/rules/engine';
import { actingSeats, BOT_STYLES, type Match } from '$lib/riskbag/rules/match';
import type { Ruleset } from '$lib/riskbag/rules/ruleset';
import { viewFor } from '$lib/riskbag/rules/view';
import { botMove } from './bots';

export const SIMULATED_BOTS = [...BOT_STYLES, 'random'] as const;
export type SimulatedBot = (typeof SIMULATED_BOTS)[number];

/** Yields a match of bots with Overclock on, at its start and after each move. Each seat has its bot's name. */
export function* botMatch(rules: Ruleset, bots: SimulatedBot[], seed: number): Generator<Match> {
  const random = createRandom(seed);
  const timeAndSeed = (): TimeAndSeed => ({ now: 0, seed: random(0, MAX_SEED) });
  const entrants = bots.map((name, at) => ({ id: String(at), name, bot: null }));
  const settings = { overclock: true, isShared: false, isTimed: false };
  let match = startMatch(rules, entrants, settings, timeAndSeed());
  yield match;
  while (match.phase !== 'over') {
    const [seat] = actingSeats(match);
    const view = viewFor(match, seat);
    const move = botMove(view, view.seats[seat].name as SimulatedBot, random);
    const result = applyMove(match, seat, move, view.cue, timeAndSeed());
    if ('problem' in result) throw new AppError(result.problem);
    match = result.match;
    yield match;
  }
}
