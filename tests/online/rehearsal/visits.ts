// Who plays at the fair, where, and how well.
import { createBot } from '$lib/thrifty/players/bots';
import { factsOf } from '$lib/thrifty/rules/facts';
import { playGame } from '$lib/thrifty/rules/game';
import { newSetup } from '$lib/thrifty/rules/setup';

export const BOT = 'regular';

/** `rank` is the game's place among all the games of the fair. */
const PLAN = [
  { day: 1, tablet: 'Left', name: 'Ann', rank: 3, contact: 'ann@example.org', wantsNews: true },
  { day: 1, tablet: 'Left', name: 'Bo', rank: 7, contact: '07700900123' },
  { day: 1, tablet: 'Middle', name: 'Cy', rank: 5, contact: '+44 7700 900456', wantsNews: true },
  { day: 1, tablet: 'Middle', name: 'Dee', rank: 9, isChild: true },
  { day: 1, tablet: 'Right', name: 'Evelyn', rank: 4, contact: 'eve@example.org', wantsNews: true },
  { day: 1, tablet: 'Right', name: '', rank: 13 },
  { day: 2, tablet: 'Left', name: 'Ann', rank: 2, contact: 'Ann@example.org', isKnown: true },
  { day: 2, tablet: 'Middle', name: 'Fay', rank: 1 },
  { day: 2, tablet: 'Right', name: 'Gus', rank: 6, contact: 'gus@example.org' },
  { day: 2, tablet: 'Right', name: 'Bo', rank: 8, isKnown: true },
  { day: 3, tablet: 'Left', name: 'Hal', rank: 10 },
  { day: 3, tablet: 'Left', name: 'Jo', rank: 14 },
  { day: 3, tablet: 'Middle', name: 'Cy', rank: 11, isKnown: true },
  { day: 3, tablet: 'Right', name: '=Ivy', rank: 12, contact: 'ivy@example.org', wantsNews: true }
];

/** Each visit gets the deal on which the bot earns its rank, with that game's score and length. */
export function plannedVisits() {
  const games = PLAN.map((_, at) => {
    const seed = at + 1;
    const game = playGame(newSetup(seed), createBot(BOT, seed));
    const ticks = game.inputs.reduce((sum, { moves }) => sum + moves.length, 0);
    return { seed, score: factsOf(game).score, seconds: Math.round(ticks / 60) };
  }).sort((a, b) => b.score - a.score);
  return PLAN.map((visit) => ({ ...visit, ...games[visit.rank - 1] }));
}
