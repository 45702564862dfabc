import type { Random } from '$lib/core/random';
import type { Trade } from './pieces';
import type { Item, Materials, Piece, Pieces, Threat } from './tuning';

export const MATCH_VERSION = 1;
const LOG_LENGTH = 60;

export const TEMPERAMENTS = ['careful', 'steady', 'bold'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export interface Entrant {
  /** Means something only to whoever carries the moves. */
  id: string;
  name: string;
  bot: Temperament | null;
}

export interface Seat extends Entrant {
  hp: number;
  vault: Materials;
  items: Item[];
  /** Draws owed before this seat may pass. */
  forced: number;
  /** What is left of this seat's market offers. Nobody else sees them. */
  offers: Item[];
  /** A move must quote this. It changes with the seat's every move and every turn, so none counts twice. */
  cue: number;
  /** Turns in a row that ran out. With enough, a bot stands in. */
  missed: number;
}

export interface Settings {
  overclock: boolean;
  /** Several people share one screen, so they shop one at a time. */
  isShared: boolean;
  /** Turns have a deadline, as they must where a player can vanish. */
  isTimed: boolean;
}

export type Move =
  | { type: 'draw' | 'pass' | 'leaveMarket' | 'quit' | 'return' }
  | { type: 'use'; item: Item; target?: number }
  | { type: 'buy'; item: Item }
  | ({ type: 'trade' } & Trade);

export type Happening =
  | { type: 'round'; round: number; forced: number }
  | { type: 'market' | 'refill' | 'over' }
  | {
      type: 'turn' | 'blocked' | 'healed' | 'out' | 'quit' | 'timedOut' | 'away' | 'back';
      seat: number;
    }
  | { type: 'drew'; seat: number; piece: Piece }
  | { type: 'bust'; seat: number; threat: Threat; lost: number }
  | { type: 'banked' | 'stole'; seat: number; materials: Materials }
  | { type: 'damaged'; seat: number; hp: number }
  | { type: 'used'; seat: number; item: Item; target?: number }
  | { type: 'bought'; seat: number; item: Item }
  | ({ type: 'traded'; seat: number } & Trade);

export type LogEntry = Happening & { id: number };

/** A whole match as plain data. It holds no random state: each move brings its own seed. */
export interface Match {
  version: number;
  settings: Settings;
  /** In turn order. */
  seats: Seat[];
  phase: 'turn' | 'market' | 'over';
  round: number;
  opener: number;
  /** Those still to take a turn, or still to shop, this round. On a turn, the first is playing. */
  waiting: number[];
  bag: Pieces;
  hand: Pieces;
  /** Seats in the order that they went out. Those in one group went together. */
  outs: number[][];
  movedAt: number;
  deadline: number | null;
  /** The latest entries. */
  log: LogEntry[];
}

/** A match being changed by one move, with the time and the chance that the move has to use. */
export interface Play {
  match: Match;
  now: number;
  random: Random;
}

export function note({ log }: Match, happening: Happening): void {
  log.push({ ...happening, id: (log[log.length - 1]?.id ?? 0) + 1 });
  if (log.length > LOG_LENGTH) log.shift();
}

type Table = Pick<Match, 'phase' | 'waiting' | 'settings'>;

export const livingSeats = ({ seats }: { seats: { hp: number }[] }): number[] =>
  [...seats.keys()].filter((seat) => seats[seat].hp > 0);

/** Those who may move now. */
export function actingSeats({ phase, waiting, settings }: Table): number[] {
  return phase === 'market' && !settings.isShared ? waiting : waiting.slice(0, 1);
}

/** Groups of seats from first place down. Until the match is over, the first are those still in. */
export function podiumOf(match: Pick<Match, 'outs'> & { seats: { hp: number }[] }): number[][] {
  return [livingSeats(match), ...[...match.outs].reverse()].filter((group) => group.length > 0);
}

/** From 1. Those who share a place use up the ones after it. */
export function placeOf(podium: number[][], seat: number): number {
  return (
    podium
      .slice(
        0,
        podium.findIndex((group) => group.includes(seat))
      )
      .flat().length + 1
  );
}

export function copyMatch(match: Match): Match {
  const { seats, waiting, bag, hand, outs, log } = match;
  return {
    ...match,
    seats: seats.map((seat) => ({
      ...seat,
      vault: { ...seat.vault },
      items: [...seat.items],
      offers: [...seat.offers]
    })),
    waiting: [...waiting],
    bag: { ...bag },
    hand: { ...hand },
    outs: [...outs],
    log: [...log]
  };
}
