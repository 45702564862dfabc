import type { Match } from './match';
import { bustChance, shareOf, type Chance } from './pieces';

/** One draw that could have been a bust. */
export interface RiskyDraw extends Chance {
  round: number;
  wasForced: boolean;
}

/** What one seat has risked so far, and how it went. */
export interface Tally {
  /** The times that it could have passed, and drew at a risk. */
  gambles: number;
  /** The times that it passed when the next draw was a risk. */
  stops: number;
  busts: number;
  /** The sum of the chances of a bust, over all of its draws. */
  expectedBusts: number;
  /** The riskiest draw that was not a bust. */
  bestEscape: RiskyDraw | null;
  /** The latest draw that cost HP. */
  lastHit: (RiskyDraw & { hpLeft: number }) | null;
}

export const newTally = (): Tally => ({
  gambles: 0,
  stops: 0,
  busts: 0,
  expectedBusts: 0,
  bestEscape: null,
  lastHit: null
});

/** Copies of a match share their tallies, so a change replaces them. */
function change(match: Match, seat: number, changes: (tally: Tally) => Partial<Tally>): void {
  if (!match.tallies) return;
  match.tallies = match.tallies.map((tally, at) =>
    at === seat ? { ...tally, ...changes(tally) } : tally
  );
}

/** The draw that `seat` is about to make. */
export const nextDraw = ({ bag, hand, round, seats }: Match, seat: number): RiskyDraw => ({
  ...bustChance(bag, hand),
  round,
  wasForced: seats[seat].forced > 0
});

export function tallyDraw(match: Match, seat: number, draw: RiskyDraw, isBust: boolean): void {
  if (draw.busts === 0) return;
  change(match, seat, ({ gambles, busts, expectedBusts, bestEscape }) => {
    const isBestEscape = !isBust && (!bestEscape || shareOf(draw) > shareOf(bestEscape));
    return {
      gambles: gambles + Number(!draw.wasForced),
      busts: busts + Number(isBust),
      expectedBusts: expectedBusts + shareOf(draw),
      bestEscape: isBestEscape ? draw : bestEscape
    };
  });
}

export function tallyHit(match: Match, seat: number, draw: RiskyDraw): void {
  change(match, seat, () => ({ lastHit: { ...draw, hpLeft: match.seats[seat].hp } }));
}

/** Call it before the hand is banked. */
export function tallyPass(match: Match, seat: number): void {
  if (bustChance(match.bag, match.hand).busts > 0)
    change(match, seat, ({ stops }) => ({ stops: stops + 1 }));
}
