export const WINS_NEEDED = 2;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 64;

export interface Turn {
  replay: string;
  score: number;
}

/** A player is a place in `players`. */
export type Step =
  | ({ type: 'turn'; match: number } & Turn)
  | { type: 'noShow'; match: number; player: number }
  | { type: 'withdrawal'; player: number };

/** All that is stored. The bracket is worked out from it, so undo only has to drop a step. */
export interface Tournament {
  /** Top seed first. */
  players: string[];
  log: Step[];
}

export type Side = 0 | 1;

/** One round of a match: the same deal for both. */
export interface Leg {
  first: Side;
  /** By side. */
  turns: [Turn?, Turn?];
  /** Null for a tie, and undefined until both have played. */
  winner?: Side | null;
}

/** The final is match 1, and match n is fed by matches 2n and 2n + 1. */
export interface Match {
  id: number;
  /** Null is a bye, and undefined is not known yet. */
  sides: (number | null | undefined)[];
  legs: Leg[];
  wins: [number, number];
  winner?: number;
  wonBy?: 'play' | 'bye' | 'noShow' | 'withdrawal';
}

export const otherSide = (side: Side): Side => (side ? 0 : 1);

/** Seeds from 0 in bracket order, so that the best meet last and get the byes. */
function seedOrder(size: number): number[] {
  return size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

function legsOf(turns: Turn[]): Leg[] {
  return Array.from({ length: Math.ceil(turns.length / 2) }, (_, at): Leg => {
    const first = (at % 2) as Side;
    const [opening, reply] = turns.slice(at * 2);
    const bySide: Leg['turns'] = first ? [reply, opening] : [opening, reply];
    if (!reply) return { first, turns: bySide };
    const leader = opening.score > reply.score ? first : otherSide(first);
    return { first, turns: bySide, winner: opening.score === reply.score ? null : leader };
  });
}

function matchBetween(id: number, sides: Match['sides'], log: Step[]): Match {
  const legs = legsOf(
    log.flatMap((step) => (step.type === 'turn' && step.match === id ? step : []))
  );
  const winsOf = (side: Side): number => legs.filter(({ winner }) => winner === side).length;
  const match: Match = { id, sides, legs, wins: [winsOf(0), winsOf(1)] };
  const [a, b] = sides;
  if (a === undefined || b === undefined) return match;
  if (a === null || b === null) return { ...match, winner: a ?? b ?? undefined, wonBy: 'bye' };
  const victor = match.wins.indexOf(WINS_NEEDED);
  if (victor >= 0) return { ...match, winner: [a, b][victor], wonBy: 'play' };

  // Whoever dropped out first loses, so a later withdrawal never rewrites an earlier match.
  for (const step of log) {
    if (step.type === 'turn' || !sides.includes(step.player)) continue;
    if (step.type === 'withdrawal' || step.match === id)
      return { ...match, winner: step.player === a ? b : a, wonBy: step.type };
  }
  return match;
}

/** The matches by id. There is none at 0. */
export function bracketOf({ players, log }: Tournament): Match[] {
  const size = 2 ** Math.ceil(Math.log2(players.length));
  const seeds = seedOrder(size).map((seed) => (seed < players.length ? seed : null));
  const matches: Match[] = [];
  const from = (id: number): Match['sides'][0] =>
    id >= size ? seeds[id - size] : matches[id].winner;
  for (let id = size - 1; id >= 1; id--)
    matches[id] = matchBetween(id, [from(2 * id), from(2 * id + 1)], log);
  return matches;
}

export const depthOf = (id: number): number => Math.floor(Math.log2(id));

export function stageName(id: number): string {
  return (
    ['Final', 'Semi-final', 'Quarter-final'][depthOf(id)] ?? `Round of ${2 ** (depthOf(id) + 1)}`
  );
}

/** Those that can be played now, earliest stage first. */
export function readyMatches(matches: Match[]): Match[] {
  return matches
    .filter(({ sides, winner }) => winner === undefined && !sides.includes(undefined))
    .sort((a, b) => depthOf(b.id) - depthOf(a.id) || a.id - b.id);
}

export interface NextTurn {
  side: Side;
  /** From 0. */
  leg: number;
  /** The other player's turn on this deal, if they went first. */
  toBeat?: Turn;
}

export function nextTurnOf({ legs }: Match): NextTurn {
  const open = legs.find(({ winner }) => winner === undefined);
  if (!open) return { side: (legs.length % 2) as Side, leg: legs.length };
  return { side: otherSide(open.first), leg: legs.length - 1, toBeat: open.turns[open.first] };
}

/** Whose turn is due in a match, as a place in `players`. -1 if the match has no players yet. */
export function playerOfTurn(tournament: Tournament, matchId: number): number {
  const match = bracketOf(tournament)[matchId] as Match | undefined;
  return match?.sides[nextTurnOf(match).side] ?? -1;
}

/** Those who have neither lost nor withdrawn. */
export function stillIn({ players, log }: Tournament, matches: Match[]): number[] {
  const out = [
    ...matches.flatMap(({ sides, winner }) =>
      winner === undefined ? [] : sides.filter((one) => one !== winner)
    ),
    ...log.flatMap((step) => (step.type === 'withdrawal' ? step.player : []))
  ];
  return [...players.keys()].filter((player) => !out.includes(player));
}
