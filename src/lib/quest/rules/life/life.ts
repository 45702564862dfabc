import { CENTS_PER_POINT, FIRST_AGE, NO_SAVING, POTS, YEARS } from './assumptions';
import type { EventId, Pot, Split } from './assumptions';
import type { Fate } from './fate';

export type Answer = 'pay' | 'borrow' | 'sell' | 'yes' | 'no';

/** A year's split, with the pocket money that was left to spend. */
export interface YearStep {
  split: Split;
  pocket: number;
}
/** One thing that the player did. `moved` goes into the emergency fund, or out of it. */
export type Step = YearStep | { answer: Answer } | { moved: number };

/** How an event went. */
export interface Outcome {
  event: EventId;
  answer: Answer;
  /** What left each pot, with any fee. */
  taken: Record<Pot, number>;
  fees: number;
  borrowed: number;
  joy: number;
}

export interface Life {
  fate: Fate;
  pots: Record<Pot, number>;
  debt: number;
  joy: number;
  /** What a raise has added to each month. */
  raise: number;
  bausparFeePaid: number;
  /** The interest that the Bausparer's loan will spare the owner of a home. */
  loanSaving: number;
  /** The newest year's split. */
  split: Split;
  /** For each year that was lived: what went into the pots each month, and what they then gained. */
  years: { monthly: number; growth: number }[];
  /** What the crash took from the ETF. */
  crashLoss: number;
  outcomes: Outcome[];
  /** Savings less debt, after each outcome. */
  worths: number[];
}

export const newLife = (fate: Fate): Life => ({
  fate,
  pots: NO_SAVING,
  debt: 0,
  joy: 0,
  raise: 0,
  bausparFeePaid: 0,
  loanSaving: 0,
  split: NO_SAVING,
  years: [],
  crashLoss: 0,
  outcomes: [],
  worths: []
});

export const sumOf = (pots: Record<Pot, number>): number =>
  POTS.reduce((sum, pot) => sum + pots[pot], 0);

export const worthOf = ({ pots, debt }: Life): number => sumOf(pots) - debt;
export const ageOf = ({ outcomes }: Life): number => FIRST_AGE + outcomes.length;
export const isOver = ({ outcomes }: Life): boolean => outcomes.length === YEARS;

/** The event that waits for an answer, if one does. */
export const eventOf = ({ fate, years, outcomes }: Life): EventId | null =>
  years.length > outcomes.length ? fate.events[outcomes.length] : null;

export const moneyPoints = (life: Life): number =>
  Math.round((worthOf(life) + life.loanSaving) / CENTS_PER_POINT);
export const scoreOf = (life: Life): number => life.joy + moneyPoints(life);
