import { AppError, problem, type Problem } from '$lib/core/errors/error';

/** What the player has answered so far, by topic. */
export type Answers = Partial<Record<string, string>>;

/** A possible answer, with what the file would then mean. An account's name may be empty. */
export type Reading = { answer: string } & (
  { cents: number } | { date: string } | { account: string } | { column: number; heading: string }
);

/**
 * The file can be read in more than one way. The code and data are the question for the player.
 * Read the file again with the chosen reading's answer under `topic`.
 */
export class AmbiguousStatement extends AppError {
  constructor(
    question: Problem,
    readonly topic: string,
    readonly readings: Reading[]
  ) {
    super(question);
  }
}

/** The indexes of the columns that the player points at, with -1 for none. */
export type ColumnChoice = Record<'date' | 'amount' | 'moneyOut' | 'balance', number>;

/** The start of a table, to point at. */
export interface LayoutQuestion {
  header: string[];
  rows: string[][];
  guess: ColumnChoice;
}

/** The headings are unknown or absent. Read the file again with `columnAnswers`. */
export class UnknownLayout extends AppError {
  constructor(readonly question: LayoutQuestion) {
    super(problem('statement.whichColumns'));
  }
}

export const columnAnswers = (choice: ColumnChoice): Answers =>
  Object.fromEntries(Object.entries(choice).map(([column, at]) => [column, String(at)]));

/** The answers that hold for every file of one layout. None of them is text from a file. */
export const LAYOUT_TOPICS = ['date', 'amount', 'moneyOut', 'balance', 'order', 'mark'] as const;

export const MAX_LAYOUTS = 20;

export interface Layout {
  id: number;
  answers: Answers;
}
