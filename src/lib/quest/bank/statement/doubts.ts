import { truncated } from '$lib/core/truncate';
import { MoneyError } from '$lib/quest/bank/euros';

/** What the player has answered so far, by topic. */
export type Answers = Partial<Record<string, string>>;

/** The file can be read in more than one way. Read it again with the answer to `topic`. */
export class Doubt extends MoneyError {
  constructor(
    message: string,
    readonly topic: string,
    /** Each possible answer, and how to put it to the player. */
    readonly choices: [answer: string, label: string][]
  ) {
    super(message);
  }
}

export interface Cell {
  /** The row's number in a spreadsheet. */
  row: number;
  text: string;
}

export const quoted = (text: string): string =>
  `“${text.length > 30 ? `${truncated(text, 30)}…` : text}”`;

export const badCell = ({ row, text }: Cell, why: string): MoneyError =>
  new MoneyError(`Row ${row}: ${text ? quoted(text) : 'an empty cell'} ${why}.`);
