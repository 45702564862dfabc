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
import { readingsOf, type Reading } from './name-columns';
import { rowsOf } from './pasted-table';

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

const quoted = (cell: string): string => truncated(cell, 60);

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

function rosterFrom({ entries, notes: leftOut }: Reading): Roster {
  const notes = [...leftOut];
  const bare = withoutNumbering(entries);
  if (bare.join() !== entries.join()) notes.push(problem('roster.numbering'));
  const names = distinctNames(bare, notes);
  const distinctNotes = new Map(notes.map((note) => [JSON.stringify(note), note]));
  return { names, notes: [...distinctNotes.values()], problem: sizeProblem(names.length) };
}

/** The different lists of players that pasted text can mean. The likeliest comes first. */
export function rostersIn(text: string): Roster[] {
  if (text.length > MAX_LIST_LENGTH) {
    const tooLong = problem('roster.listTooLong', { limit: MAX_PLAYERS });
    return [{ names: [], notes: [], problem: tooLong }];
  }
  const rosters = readingsOf(rowsOf(text)).map(rosterFrom);
  const keys = rosters.map(({ names }) => names.join('\n'));
  return rosters.filter((_, at) => keys.indexOf(keys[at]) === at);
}
