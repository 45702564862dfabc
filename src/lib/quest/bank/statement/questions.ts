import { AppError, type Problem } from '$lib/core/errors/error';

/** What the player has answered so far, by topic. */
export type Answers = Partial<Record<string, string>>;

/** A possible answer, with what the file would then mean. */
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
