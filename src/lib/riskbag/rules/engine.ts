import { problem, type Problem } from '$lib/core/errors/error';
import { createRandom, shuffle } from '$lib/core/random';
import { eliminateAndAdvance, openRound, startTurnClock, stopWaitingFor } from './flow';
import { useItem } from './item-effects';
import { isAnyTimeMove, moveProblem } from './legal';
import {
  actingSeats,
  addToLog,
  copyMatch,
  isAway,
  type Draft,
  type Entrant,
  type Match,
  type MatchSettings,
  type Move
} from './match';
import { add, noMaterials, noPieces } from './pieces';
import { rulesOf } from './rules-of';
import type { Ruleset } from './ruleset';
import { newTally, tallyPass } from './tally';
import { bank, draw } from './turn';
import { viewFor } from './view';

/** The rules have no clock or dice of their own, so the caller supplies both for each change. */
export interface TimeAndSeed {
  now: number;
  seed: number;
}

export type MoveResult = { match: Match } | { problem: Problem };

const draftOf = (match: Match, { now, seed }: TimeAndSeed): Draft => ({
  match: { ...copyMatch(match), movedAt: now },
  rules: rulesOf(match),
  now,
  random: createRandom(seed)
});

export function startMatch(
  rules: Ruleset,
  entrants: Entrant[],
  settings: MatchSettings,
  { now, seed }: TimeAndSeed
): Match {
  const random = createRandom(seed);
  const bag = noPieces();
  add(bag, rules.bagPerPlayer, entrants.length);
  const seats = shuffle(random, [...entrants]).map(({ id, name, bot, look }) => ({
    id,
    name,
    bot,
    ...(look !== undefined && { look }),
    hp: rules.startHp,
    vault: noMaterials(),
    items: [],
    offers: [],
    forced: 0,
    cue: 0,
    missed: 0
  }));
  const match: Match = {
    version: rules.version,
    settings,
    seats,
    phase: 'turn',
    round: 0,
    opener: -1,
    waiting: [],
    bag,
    hand: noPieces(),
    outs: [],
    movedAt: now,
    deadline: null,
    log: [],
    ...(rules.keepsTallies && { tallies: seats.map(newTally) })
  };
  openRound({ match, rules, now, random });
  return match;
}

function carryOut(draft: Draft, seat: number, move: Move): void {
  const { match, rules } = draft;
  const player = match.seats[seat];
  switch (move.type) {
    case 'draw':
      return draw(draft, seat);
    case 'pass':
      tallyPass(match, seat);
      return bank(draft, seat);
    case 'use':
      return useItem(draft, seat, move.item, move.target);
    case 'buy':
      add(player.vault, rules.costs[move.item], -1);
      player.offers = player.offers.filter((item) => item !== move.item);
      player.items.push(move.item);
      return addToLog(match, { type: 'bought', seat, item: move.item });
    case 'trade':
      add(player.vault, move.give, -1);
      player.vault[move.get]++;
      return addToLog(match, { type: 'traded', seat, give: move.give, get: move.get });
    case 'leaveMarket':
      return stopWaitingFor(draft, [seat]);
    case 'quit':
      player.hp = 0;
      addToLog(match, { type: 'quit', seat });
      return eliminateAndAdvance(draft);
  }
}

/**
 * Returns the match after one seat's move, or why the move is refused. `match` itself
 * is never changed. `cue` is from the view that the move was chosen on.
 */
export function applyMove(
  match: Match,
  seat: number,
  move: Move,
  cue: number,
  timeAndSeed: TimeAndSeed,
  isByBot = false
): MoveResult {
  const view = viewFor(match, seat);
  const illegal = moveProblem(view, move);
  if (illegal) return { problem: illegal };
  if (!isAnyTimeMove(move) && cue !== view.cue) return { problem: problem('move.outOfDate') };

  const draft = draftOf(match, timeAndSeed);
  const player = draft.match.seats[seat];
  if (!isByBot) {
    const isBack = isAway(draft.rules, player) && move.type !== 'quit';
    if (isBack) addToLog(draft.match, { type: 'back', seat });
    player.missed = 0;
  }
  if (!isAnyTimeMove(move)) {
    player.cue++;
    if (match.phase === 'turn') startTurnClock(draft);
  }
  carryOut(draft, seat, move);
  return { match: draft.match };
}

/** If the deadline has passed, shoppers leave, or the player makes their forced draws and passes. */
export function applyDeadline(before: Match, timeAndSeed: TimeAndSeed): Match {
  if (before.deadline === null || timeAndSeed.now < before.deadline) return before;
  const draft = draftOf(before, timeAndSeed);
  const { match, rules } = draft;
  if (match.phase === 'market') {
    stopWaitingFor(draft, actingSeats(match));
    return match;
  }
  const [seat] = match.waiting;
  const player = match.seats[seat];
  const { cue } = player;
  const isStillTheirTurn = (): boolean => player.cue === cue;
  addToLog(match, { type: 'timedOut', seat });
  if (++player.missed === rules.missesUntilBot) addToLog(match, { type: 'away', seat });
  while (isStillTheirTurn() && player.forced > 0) draw(draft, seat);
  if (isStillTheirTurn()) bank(draft, seat);
  return match;
}
