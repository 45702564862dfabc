import { AppError } from '$lib/core/errors/error';
import { createRandom, deriveSeed } from '$lib/core/random';
import { applyDeadline, applyMove, type TimeAndSeed } from '$lib/riskbag/rules/engine';
import { actingSeats, isAway, type Match } from '$lib/riskbag/rules/match';
import { rulesOf } from '$lib/riskbag/rules/rules-of';
import { viewFor } from '$lib/riskbag/rules/view';
import { botMove } from './bots';

// What happens without a person: bots move and deadlines pass. The app and the hub both use this.

/** Pauses before a bot's move, so that people can follow it. */
const PAUSE_MS = { draw: 550, turn: 1100, market: 120 };
/** A bot's random choices use their own stream, so that they tell it nothing about the next draw. */
const BOT_SEED_STREAM = 100;

function waitingBot(match: Match): number | undefined {
  const rules = rulesOf(match);
  return actingSeats(match).find((at) => match.seats[at].bot || isAway(rules, match.seats[at]));
}

/** When `makeAutoMove` next has something to do, or null if only a person can move the match on. */
export function nextAutoMoveAt(match: Match): number | null {
  if (waitingBot(match) === undefined) return match.deadline;
  if (match.phase === 'market') return match.movedAt + PAUSE_MS.market;
  const isDrawing = match.log.at(-1)?.type === 'drew';
  return match.movedAt + (isDrawing ? PAUSE_MS.draw : PAUSE_MS.turn);
}

/** Makes one bot's move, or lets a deadline pass. */
export function makeAutoMove(match: Match, timeAndSeed: TimeAndSeed): Match {
  const seat = waitingBot(match);
  if (seat === undefined) return applyDeadline(match, timeAndSeed);
  const view = viewFor(match, seat);
  const random = createRandom(deriveSeed(timeAndSeed.seed, BOT_SEED_STREAM));
  const move = botMove(view, match.seats[seat].bot ?? 'careful', random);
  const result = applyMove(match, seat, move, view.cue, timeAndSeed, true);
  if ('problem' in result) throw new AppError(result.problem);
  return result.match;
}
