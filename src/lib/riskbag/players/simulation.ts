import { AppError } from '$lib/core/errors/error';
import { createRandom, MAX_SEED } from '$lib/core/random';
import { applyMove, startMatch, type TimeAndSeed } from '$lib/riskbag/rules/engine';
import { actingSeats, BOT_STYLES, type Match } from '$lib/riskbag/rules/match';
import type { Ruleset } from '$lib/riskbag/rules/ruleset';
import { viewFor } from '$lib/riskbag/rules/view';
import { botMove, fixedDrawMove } from './bots';

/** `draw4` draws four pieces and passes, whatever the odds. */
const FIXED_BOTS = ([1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const).map(
  (draws) => `draw${draws}` as const
);
export const SIMULATED_BOTS = [...BOT_STYLES, 'random' as const, ...FIXED_BOTS];
export type SimulatedBot = (typeof SIMULATED_BOTS)[number];

const isFixed = (bot: SimulatedBot): bot is (typeof FIXED_BOTS)[number] => bot.startsWith('draw');

/** Yields a match of bots with Overclock on, at its start and after each move. Each seat has its bot's name. */
export function* botMatch(rules: Ruleset, bots: SimulatedBot[], seed: number): Generator<Match> {
  const random = createRandom(seed);
  const timeAndSeed = (): TimeAndSeed => ({ now: 0, seed: random(0, MAX_SEED) });
  const entrants = bots.map((name, at) => ({ id: String(at), name, bot: null }));
  const settings = { overclock: true, isShared: false, isTimed: false };
  let match = startMatch(rules, entrants, settings, timeAndSeed());
  let drawn = 0;
  yield match;
  while (match.phase !== 'over') {
    const [seat] = actingSeats(match);
    const view = viewFor(match, seat);
    const bot = view.seats[seat].name as SimulatedBot;
    const move = isFixed(bot)
      ? fixedDrawMove(view, FIXED_BOTS.indexOf(bot) + 1, drawn, random)
      : botMove(view, bot, random);
    const result = applyMove(match, seat, move, view.cue, timeAndSeed());
    if ('problem' in result) throw new AppError(result.problem);
    match = result.match;
    drawn = match.log.at(-1)?.type === 'turn' ? 0 : drawn + Number(move.type === 'draw');
    yield match;
  }
}
