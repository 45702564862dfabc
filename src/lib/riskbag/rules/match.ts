import type { Random } from '$lib/core/random';
import type { Item } from './items';
import type { Materials, Piece, Pieces, Threat } from './pieces';
import type { Ruleset } from './ruleset';
import type { Tally } from './tally';
import type { Trade } from './trades';

const LOG_LENGTH = 60;

export const BOT_STYLES = ['careful', 'steady', 'bold'] as const;
export type BotStyle = (typeof BOT_STYLES)[number];

export interface Entrant {
  /** The lobby or the room knows a player by this. The rules never read it. */
  id: string;
  name: string;
  bot: BotStyle | null;
  /** Which colour and face are theirs, wherever they sit. Without one, the seat's number is used. */
  look?: number;
}

export interface Seat extends Entrant {
  hp: number;
  vault: Materials;
  items: Item[];
  /** The draws that this seat must make before it may pass. */
  forced: number;
  /** What is left of this seat's market offers. Nobody else sees them. */
  offers: Item[];
  /** A move must quote this number. It rises with each move and turn, so no move counts twice. */
  cue: number;
  /** How many turns in a row have run out of time. */
  missed: number;
}

export interface MatchSettings {
  overclock: boolean;
  /** Several people share one screen, so they shop one at a time. */
  isShared: boolean;
  /** Turns have a deadline. Online matches need one, because a player can disconnect. */
  isTimed: boolean;
}

export type Move =
  | { type: 'draw' | 'pass' | 'leaveMarket' | 'quit' | 'return' }
  | { type: 'use'; item: Item; target?: number }
  | { type: 'buy'; item: Item }
  | ({ type: 'trade' } & Trade);

export type NewLogEntry =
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

export type LogEntry = NewLogEntry & { id: number };

/** A whole match as plain data. It holds no random state: each move brings its own seed. */
export interface Match {
  /** The version of the rules that it is played by. */
  version: number;
  settings: MatchSettings;
  /** In turn order. */
  seats: Seat[];
  phase: 'turn' | 'market' | 'over';
  round: number;
  /** The seat that took the first turn of this round. */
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
  /** One for each seat, if the rules keep them. */
  tallies?: Tally[];
}

/** A copy of a match that one move is changing, with everything that the move may use. */
export interface Draft {
  match: Match;
  rules: Ruleset;
  now: number;
  random: Random;
}

export function addToLog({ log }: Match, entry: NewLogEntry): void {
  log.push({ ...entry, id: (log[log.length - 1]?.id ?? 0) + 1 });
  if (log.length > LOG_LENGTH) log.shift();
}

export const lookOf = (seats: Entrant[], seat: number): number => seats[seat].look ?? seat;

export const hasFirewall = ({ items }: Pick<Seat, 'items'>): boolean => items.includes('firewall');

/** Whether this person has missed so many turns that a bot plays for them. */
export const isAway = (rules: Ruleset, { missed }: Pick<Seat, 'missed'>): boolean =>
  missed >= rules.missesUntilBot;

export const livingSeats = ({ seats }: { seats: { hp: number }[] }): number[] =>
  [...seats.keys()].filter((seat) => seats[seat].hp > 0);

/** The seats that may move now. */
export function actingSeats({ phase, waiting, settings }: Omit<Match, 'seats'>): number[] {
  return phase === 'market' && !settings.isShared ? waiting : waiting.slice(0, 1);
}

/** Groups of seats from first place down. Until the match is over, the first are those still in. */
export function podiumOf(match: Pick<Match, 'outs'> & { seats: { hp: number }[] }): number[][] {
  return [livingSeats(match), ...[...match.outs].reverse()].filter((group) => group.length > 0);
}

/** The place of one group on a podium, from 1. After two players share 1st, the next is 3rd. */
export const placeOfGroup = (podium: unknown[][], group: number): number =>
  podium.slice(0, group).flat().length + 1;

export function placeOf(podium: number[][], seat: number): number {
  const group = podium.findIndex((seats) => seats.includes(seat));
  return placeOfGroup(podium, group);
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
