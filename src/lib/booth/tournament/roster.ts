import Papa from 'papaparse';
import { truncated } from '$lib/core/truncate';
import { countOf } from '$lib/core/format';
import {
  graphemesOf,
  isTooLong,
  MAX_NAME_LENGTH,
  numberedName,
  playerKey,
  tidyName
} from '$lib/core/names';
import { MAX_PLAYERS, MIN_PLAYERS } from './bracket';

export const MAX_LIST_LENGTH = 20_000;

export interface Roster {
  names: string[];
  /** What was changed, for the organiser to confirm. */
  notes: string[];
  problem: string | null;
}

const NUMBERING =
  /^(?:[-–—•*·▪◦]\s+|[•·▪◦]|#\s*\d+[.):]?\s*|\(\d+\)\s*|\d+(?:st|nd|rd|th)?\s*(?:[.):](?!\d)|[-–—]\s)\s*)/i;
const BARE_NUMBER = /^(\d+)\s+/;
const NOT_A_NAME = /^[\d\s.,'’#=_*–—-]*$/;
const HEADING =
  /^(?:(?:player |full |first )?names?|players?|participants?|entrants?|seeds?|scores?|no\.?)$|:$/i;

const quoted = (cell: string): string => truncated(cell, 60);

/** Every cell of a pasted list, whether it is typed, or copied from a spreadsheet or a CSV file. */
function cellsOf(text: string): string[] {
  const oneSeparator = text
    .replace(/\r\n?/g, '\n')
    .replace(/[\t;，、]/g, ',')
    .replace(/(^|,) +"/gm, '$1"');
  const { data, errors } = Papa.parse<string[]>(oneSeparator, { delimiter: ',', newline: '\n' });
  // A quotation mark that was never meant as one must not swallow the lines after it.
  return (errors.length > 0 ? oneSeparator.split(/[\n,]/) : data.flat()).map((cell) => cell.trim());
}

function withoutNumbering(cells: string[]): string[] {
  const marked = cells.map((cell) => cell.replace(NUMBERING, ''));
  // "50 Cent" keeps his number, unless the whole list counts upward like that.
  const isCounted = marked.every((cell, at) => Number(BARE_NUMBER.exec(cell)?.[1]) === at + 1);
  return isCounted ? marked.map((cell) => cell.replace(BARE_NUMBER, '')) : marked;
}

export function sizeProblem(count: number): string | null {
  if (count < MIN_PLAYERS)
    return `That is ${countOf(count, 'player')}. A tournament needs at least ${MIN_PLAYERS}.`;
  return count > MAX_PLAYERS ? `That is ${count} players. The limit is ${MAX_PLAYERS}.` : null;
}

export function tidyRoster(text: string): Roster {
  if (text.length > MAX_LIST_LENGTH)
    return {
      names: [],
      notes: [],
      problem: `This list is far too long for ${MAX_PLAYERS} players.`
    };
  const notes = new Set<string>();
  const cells = cellsOf(text).filter((cell) => {
    const isName = !NOT_A_NAME.test(cell) && !HEADING.test(cell);
    if (HEADING.test(cell)) notes.add(`“${quoted(cell)}” looks like a heading, and was left out.`);
    else if (!isName && /\d/.test(cell)) notes.add('Numbers on their own were left out.');
    return isName;
  });
  const bare = withoutNumbering(cells);
  if (bare.join() !== cells.join()) notes.add('Numbering and bullets were taken off.');
  if (/\p{L}\s*,\s*\p{L}/u.test(text) && text.trim().includes('\n'))
    notes.add(
      'Commas were read as standing between players. If a line is “surname, name”, take its comma out.'
    );

  const seen = new Set<string>();
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  const names: string[] = [];
  for (const cell of bare) {
    const full = tidyName(cell);
    if (!full) notes.add(`“${quoted(cell)}” is no player’s name, and was left out.`);
    else if (seen.has(playerKey(full)))
      notes.add(
        `${quoted(full)} is listed more than once, and plays once. If they are two people, add an initial.`
      );
    else {
      seen.add(playerKey(full));
      const short = isTooLong(full)
        ? graphemesOf(truncated(full, 200)).slice(0, MAX_NAME_LENGTH).join('').trim()
        : full;
      let name = short;
      let number = lastNumbers.get(short) ?? 1;
      while (taken.has(playerKey(name))) name = numberedName(short, ++number);
      lastNumbers.set(short, number);
      taken.add(playerKey(name));
      if (name !== full) notes.add(`${quoted(full)} was shortened to ${quoted(name)}.`);
      names.push(name);
    }
    if (names.length > MAX_PLAYERS * 4) break;
  }
  return { names, notes: [...notes], problem: sizeProblem(names.length) };
}
