import { truncated } from '$lib/core/truncate';

export interface Row {
  /** Its number in a spreadsheet. */
  row: number;
  cells: string[];
}

export interface Cell {
  /** The row's number in a spreadsheet. */
  row: number;
  text: string;
}

/** Text from the file, short enough for a message. */
export const excerpt = (text: string, length = 30): string =>
  text.length > length ? `${truncated(text, length)}…` : text;

export const cellExcerpt = ({ row, text }: Cell): Cell => ({ row, text: excerpt(text) });
