import { truncated } from '$lib/core/truncate';

export interface Cell {
  /** The row's number in a spreadsheet. */
  row: number;
  text: string;
}

/** Text from the file, short enough for a message. */
export const excerpt = (text: string): string =>
  text.length > 30 ? `${truncated(text, 30)}…` : text;

export const cellExcerpt = ({ row, text }: Cell): Cell => ({ row, text: excerpt(text) });
