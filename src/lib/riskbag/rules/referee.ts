import { createRandom, shuffle } from '$lib/core/random';
import { openRound, release, settle, startTurnClock } from './flow';
import { useItem } from './items';
import { whyNot } from './legal';
import {
  actingSeats,
  copyMatch,
  MATCH_VERSION,
  note,
  type Entrant,
  type Match,
  type Move,
  type Play,
  type Settings
} from './match';
import { add, noMaterials, noPieces } from './pieces';
import { ITEM_COSTS, RULES } from './tuning';
import { bank, draw } from './turn';
import { viewFor } from './view';

/** The time and the chance for one change to a match. Whoever runs the table supplies both. */
export interface Moment {
  now: number;
  seed: number;
}

export type Ruling = { match: Match } | { refusal: string };

const playOn = (match: Match, { now, seed }: Moment): Play => ({
  match: { ...copyMatch(match), movedAt: now },
  now,
  random: createRandom(seed)
});

export function startMatch(entrants: Entrant[], settings: Settings, { now, seed }: Moment): Match {
  const random = createRandom(seed);
  const bag = noPieces();
  add(bag, RULES.bagPerPlayer, entrants.length);
  const seats = shuffle(random, [...entrants]).map(({ id, name, bot }) => ({
    id,
    name,
    bot,
    hp: RULES.startHp,
    vault: noMaterials(),
    items: [],
    offers: [],
    forced: 0,
    cue: 0,
    missed: 0
  }));
  const match: Match = {
    version: MATCH_VERSION,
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
    log: []
  };
  openRound({ match, now, random });
  return match;
}

function carryOut(play: Play, seat: number, move: Move): void {
  const { match } = play;
  const player = match.seats[seat];
  switch (move.type) {
    case 'draw':
      return draw(play, seat);
    case 'pass':
      return bank(play, seat);
    case 'use':
      return useItem(play, seat, move.item, move.target);
    case 'buy':
      add(player.vault, ITEM_COSTS[move.item], -1);
      player.offers = player.offers.filter((item) => item !== move.item);
      player.items.push(move.item);
      return note(match, { type: 'bought', seat, item: move.item });
    case 'trade':
      add(player.vault, move.give, -1);
      player.vault[move.get]++;
      return note(match, { type: 'traded', seat, give: move.give, get: move.get });
    case 'leaveMarket':
      return release(play, [seat]);
    case 'quit':
      player.hp = 0;
      note(match, { type: 'quit', seat });
      return settle(play);
  }
}

export const isStoodInFor = ({ missed }: { missed: number }): boolean =>
  missed >= RULES.missesUntilBot;

/**
 * Judges one seat's move, and returns the next match or the reason for refusing. `match` itself
 * is never changed. `cue` is from the view that the move was chosen on.
 */
export function rule(
  match: Match,
  seat: number,
  move: Move,
  cue: number,
  moment: Moment,
  isByBot = false
): Ruling {
  const view = viewFor(match, seat);
  const isTimeless = move.type === 'quit' || move.type === 'return';
  const refusal =
    whyNot(view, move) ??
    (isTimeless || cue === view.cue ? null : 'That move is out of date: the table has moved on.');
  if (refusal) return { refusal };

  const play = playOn(match, moment);
  const player = play.match.seats[seat];
  if (!isByBot && isStoodInFor(player) && move.type !== 'quit')
    note(play.match, { type: 'back', seat });
  if (!isByBot) player.missed = 0;
  if (!isTimeless) player.cue++;
  if (!isTimeless && match.phase === 'turn') startTurnClock(play);
  carryOut(play, seat, move);
  return { match: play.match };
}

/** Moves play on past its deadline: shoppers leave, or the player's forced draws are made and they pass. */
export function expire(before: Match, moment: Moment): Match {
  if (before.deadline === null || moment.now < before.deadline) return before;
  const play = playOn(before, moment);
  const { match } = play;
  if (match.phase === 'market') {
    release(play, actingSeats(match));
    return match;
  }
  const [seat] = match.waiting;
  const player = match.seats[seat];
  const { cue } = player;
  note(match, { type: 'timedOut', seat });
  if (++player.missed === RULES.missesUntilBot) note(match, { type: 'away', seat });
  while (player.cue === cue && player.forced > 0) draw(play, seat);
  if (player.cue === cue) bank(play, seat);
  return match;
}
