import { createRandom, deriveSeed } from '$lib/core/random';
import { actingSeats, type Match } from '$lib/riskbag/rules/match';
import { expire, isStoodInFor, rule, type Moment } from '$lib/riskbag/rules/referee';
import { viewFor } from '$lib/riskbag/rules/view';
import { botMove } from './bots';

// What happens at a table with nobody touching it. A phone and the hub both run their tables by this.

/** Pauses before a bot's move, so that people can follow it. */
const PAUSE_MS = { draw: 550, turn: 1100, market: 120 };

function waitingBot(match: Match): number | undefined {
  return actingSeats(match).find(
    (seat) => match.seats[seat].bot || isStoodInFor(match.seats[seat])
  );
}

/** When `wake` next has something to do. */
export function nextWake(match: Match): number | null {
  if (waitingBot(match) === undefined) return match.deadline;
  const isDrawing = match.log.at(-1)?.type === 'drew';
  return (
    match.movedAt + PAUSE_MS[match.phase === 'market' ? 'market' : isDrawing ? 'draw' : 'turn']
  );
}

/** Makes one bot's move, or lets a deadline pass. */
export function wake(match: Match, moment: Moment): Match {
  const seat = waitingBot(match);
  if (seat === undefined) return expire(match, moment);
  const view = viewFor(match, seat);
  // The bot's dice are not the bag's.
  const move = botMove(
    view,
    match.seats[seat].bot ?? 'careful',
    createRandom(deriveSeed(moment.seed, 100))
  );
  const ruling = rule(match, seat, move, view.cue, moment, true);
  if ('refusal' in ruling) throw new Error(`A bot's move was refused: ${ruling.refusal}`);
  return ruling.match;
}
