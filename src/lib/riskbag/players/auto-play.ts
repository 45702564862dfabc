import { AppError } from '$lib/core/errors/error';
import { createRandom, deriveSeed } from '$lib/core/random';
import { applyDeadline, applyMove, type TimeAndSeed } from '$lib/riskbag/rules/engine';
import { actingSeats, isAway, livingSeats, type Match } from '$lib/riskbag/rules/match';
import { rulesOf } from '$lib/riskbag/rules/rules-of';
import { viewFor, type MatchView } from '$lib/riskbag/rules/view';
import { botMove } from './bots';
import { botPauseMs } from './pace';

// What happens without a person: bots move and deadlines pass. The app and the hub both use this.

/** Without Overclock, bots may never finish, so one skip makes no more moves than this. */
const MAX_SKIPPED_MOVES = 1000;
/** A bot's random choices use their own stream, so that they tell it nothing about the next draw. */
const BOT_SEED_STREAM = 100;

function waitingBot(match: Match): number | undefined {
  const rules = rulesOf(match);
  return actingSeats(match).find((at) => match.seats[at].bot || isAway(rules, match.seats[at]));
}

/** When `makeAutoMove` next has something to do, or null if only a person can move the match on. */
export function nextAutoMoveAt(match: Match): number | null {
  if (waitingBot(match) === undefined) return match.deadline;
  return match.movedAt + botPauseMs(match);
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

/** Online, nobody may hurry a match that another person is still playing. */
export function maySkip(view: MatchView): boolean {
  const isOtherPerson = (seat: number): boolean => seat !== view.you && !view.seats[seat].bot;
  return !view.settings.isTimed || !livingSeats(view).some(isOtherPerson);
}

/** Makes the bots' moves without their pauses, until a person may move or the match is over. */
export function skipBots(before: Match, { now, seed }: TimeAndSeed): Match {
  let match = before;
  for (let moves = 0; moves < MAX_SKIPPED_MOVES; moves++) {
    const acting = actingSeats(match);
    if (acting.length === 0 || acting.some((seat) => !match.seats[seat].bot)) break;
    match = makeAutoMove(match, { now, seed: deriveSeed(seed, moves) });
  }
  return match;
}
