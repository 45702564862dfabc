import Papa from 'papaparse';
import { problem, type Problem } from '$lib/core/errors/error';
import { truncated } from '$lib/core/truncate';
import {
  graphemesOf,
  isTooLong,
  MAX_NAME_LENGTH,
  numberedName,
  playerKey,
  tidyName
} from '$lib/core/names';
import { MAX_PLAYERS, MIN_PLAYERS } from '$lib/thrifty/boards/bracket';

export const MAX_LIST_LENGTH = 20_000;

export interface Roster {
  names: string[];
  /** What was changed, for the organiser to confirm. */
  notes: Problem[];
  problem: Problem | null;
}

const NUMBERING =
  /^(?:[-–—•*·▪◦]\s+|[•·▪◦]|#\s*\d+[.):]?\s*|\(\d+\)\s*|\d+(?:st|nd|rd|th)?\s*(?:[.):](?!\d)|[-–—]\s)\s*)/i;
const BARE_NUMBER = /^(\d+)\s+/;
const NOT_A_NAME = /^[\p{Nd}\s.,'’#=_*–—-]*$/u;
const EMAIL_ADDRESS = /[^\s@]@[^\s@.]+\.\p{L}{2}/u;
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

export function sizeProblem(count: number): Problem | null {
  if (count < MIN_PLAYERS) return problem('roster.tooFew', { count, least: MIN_PLAYERS });
  return count > MAX_PLAYERS ? problem('roster.tooMany', { count, limit: MAX_PLAYERS }) : null;
}

/** The cells that may be names, without their numbering. */
function nameCells(text: string, notes: Problem[]): string[] {
  const cells: string[] = [];
  for (const cell of cellsOf(text)) {
    if (HEADING.test(cell)) notes.push(problem('roster.heading', { text: quoted(cell) }));
    // The bracket is shown in public.
    else if (EMAIL_ADDRESS.test(cell))
      notes.push(problem('roster.emailAddress', { text: quoted(cell) }));
    else if (!NOT_A_NAME.test(cell)) cells.push(cell);
    else if (/\p{Nd}/u.test(cell)) notes.push(problem('roster.numbers'));
  }
  const bare = withoutNumbering(cells);
  if (bare.join() !== cells.join()) notes.push(problem('roster.numbering'));
  if (/\p{L}\s*,\s*\p{L}/u.test(text) && text.trim().includes('\n'))
    notes.push(problem('roster.commas'));
  return bare;
}

const shortened = (name: string): string =>
  isTooLong(name)
    ? graphemesOf(truncated(name, 200)).slice(0, MAX_NAME_LENGTH).join('').trim()
    : name;

/** One name for each player, short enough for the bracket and unlike every other. */
function distinctNames(cells: string[], notes: Problem[]): string[] {
  const listed = new Set<string>();
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  const names: string[] = [];
  for (const cell of cells) {
    const full = tidyName(cell);
    if (!full) notes.push(problem('roster.notAName', { text: quoted(cell) }));
    else if (listed.has(playerKey(full)))
      notes.push(problem('roster.repeated', { name: quoted(full) }));
    else {
      listed.add(playerKey(full));
      const short = shortened(full);
      let name = short;
      let number = lastNumbers.get(short) ?? 1;
      while (taken.has(playerKey(name))) name = numberedName(short, ++number);
      lastNumbers.set(short, number);
      taken.add(playerKey(name));
      if (name !== full)
        notes.push(problem('roster.shortened', { name: quoted(full), short: quoted(name) }));
      names.push(name);
    }
    if (names.length > MAX_PLAYERS * 4) break;
  }
  return names;
}

export function tidyRoster(text: string): Roster {
  if (text.length > MAX_LIST_LENGTH)
    return { names: [], notes: [], problem: problem('roster.listTooLong', { limit: MAX_PLAYERS }) };
  const notes: Problem[] = [];
  const names = distinctNames(nameCells(text, notes), notes);
  const distinctNotes = new Map(notes.map((note) => [JSON.stringify(note), note]));
  return { names, notes: [...distinctNotes.values()], problem: sizeProblem(names.length) };
}
