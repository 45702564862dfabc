import { createRandom, MAX_SEED } from '$lib/core/random';
import { actingSeats, TEMPERAMENTS, type Match } from '$lib/riskbag/rules/match';
import { rule, startMatch, type Moment } from '$lib/riskbag/rules/referee';
import { viewFor } from '$lib/riskbag/rules/view';
import { botMove } from './bots';

export const SIMULATED_BOTS = [...TEMPERAMENTS, 'random'] as const;
export type SimulatedBot = (typeof SIMULATED_BOTS)[number];

/** A match of bots under Overclock, as it stands at the start and after each move. A seat is named for its bot. */
export function* botMatch(bots: SimulatedBot[], seed: number): Generator<Match> {
  const random = createRandom(seed);
  const moment = (): Moment => ({ now: 0, seed: random(0, MAX_SEED) });
  const entrants = bots.map((name, at) => ({ id: String(at), name, bot: null }));
  let match = startMatch(entrants, { overclock: true, isShared: false, isTimed: false }, moment());
  yield match;
  while (match.phase !== 'over') {
    const [seat] = actingSeats(match);
    const view = viewFor(match, seat);
    const move = botMove(view, view.seats[seat].name as SimulatedBot, random);
    const ruling = rule(match, seat, move, view.cue, moment());
    if ('refusal' in ruling) throw new Error(`A bot's move was refused: ${ruling.refusal}`);
    yield (match = ruling.match);
  }
}
