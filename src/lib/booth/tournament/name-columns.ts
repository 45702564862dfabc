// @wc-ignore-file
import { problem, type Problem } from '$lib/core/errors/error';
import { truncated } from '$lib/core/truncate';

type Row = string[];

/** One way to read a pasted list. */
export interface Reading {
  /** One text for each player. */
  entries: string[];
  /** What was left out. */
  notes: Problem[];
}

/** A sign-up form has many columns, and the name is near its start. */
const MAX_COLUMNS = 30;
const MAX_TEXT_COLUMNS = 5;

const headingOf = (words: string): RegExp => new RegExp(`^(?:your |seu |dein )?(?:${words})$`);
const FIRST_NAME = headingOf(
  '(?:first|given|fore) ?names?|first|vorname|prénom|nombre|primeiro nome'
);
const LAST_NAME = headingOf('(?:last|family|sur) ?names?|last|nachname|sobrenome|apellidos?');
const NICKNAME = headingOf(
  'nick(?: ?names?)?|(?:gamer ?)?tag|(?:user|display) ?names?|handle|spitzname|apelido'
);
const NAME = headingOf(
  '(?:full ?)?names?|nom|(?:player|participant|entrant|attendee)(?:s| ?names?)?|spieler|teilnehmer|nomes?(?: completo)?|jogador(?:es)?|participantes?'
);
const OTHER_HEADING = headingOf(
  'seeds?|scores?|points|rank|no|nr|e ?mail(?: address)?|phone|punkte|telefone?|pontos'
);
const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum|summe|soma|gesamt|average)(?:(?::|\s)\s*\d.*|:)?$/i;
const EMAIL_ADDRESS = /[^\s@]@[^\s@.]+\.\p{L}{2}/u;
const NO_LETTERS = /^[\p{Nd}\s.,:/+()%€$£'’#=_*•·–—-]*$/u;
const OTHER_VALUE = /^(?:#?n\/a|yes|no|true|false|https?:.*|\d[\d\s/.:,T+-]{4,}(?:[ap]m|z)?)$/i;

const quoted = (text: string): string => truncated(text, 60);
const filled = (row: Row): Row => row.filter(Boolean);
const labelOf = (cell: string): string =>
  cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.:*?-]+/g, ' ')
    .trim();
const isHeading = (cell: string): boolean =>
  [FIRST_NAME, LAST_NAME, NICKNAME, NAME, OTHER_HEADING].some((kind) => kind.test(labelOf(cell)));

/** A line that ends in a colon is a heading too. "Nick" is more likely a player. */
const isHeadingAlone = (cell: string): boolean =>
  cell.endsWith(':') || (isHeading(cell) && !/^(?:nick|tag|no|first|last|nom)$/i.test(cell));

/** A mail program copies a person as `Ana Berg <ana@example.org>`. The bracket is shown in public. */
const withoutAddress = (cell: string): string =>
  EMAIL_ADDRESS.test(cell)
    ? cell
        .split(/\s+|(?=[<(])/)
        .filter((word) => !EMAIL_ADDRESS.test(word) && !NO_LETTERS.test(word.replace(/\d/g, 'x')))
        .join(' ')
        .replace(/^"(.*)"$/, '$1')
    : cell;

const isText = (cell = ''): boolean =>
  !NO_LETTERS.test(withoutAddress(cell)) && !OTHER_VALUE.test(cell);
const isMostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length > cells.length / 2;
const columnOf = (rows: Row[], at: number): string[] => filled(rows.map((row) => row[at]));
const placesIn = (rows: Row[]): number[] => [
  ...Array(Math.min(MAX_COLUMNS, Math.max(0, ...rows.map((row) => row.length)))).keys()
];

/** In a language that is not listed above, a header is known by its words above numbers or addresses. */
const isHeaderOver = (row: Row, below: Row[]): boolean =>
  filled(row).every((cell) => isText(cell)) &&
  row.some((cell, at) => {
    const cells = columnOf(below, at);
    return cell && !/\d/.test(cell) && cells.length > 1 && !cells.some((other) => isText(other));
  });

/** Where the header is, or -1. */
function headerIn(rows: Row[]): number {
  const isSure = (cell: string): boolean => isHeading(cell) && isHeadingAlone(cell);
  const named = rows.findIndex((row) => filled(row).length > 1 && row.some(isSure));
  if (named >= 0) return named;
  const first = rows.findIndex((row) => filled(row).length > 1);
  return first >= 0 && isHeaderOver(rows[first], rows.slice(first + 1)) ? first : -1;
}

/** Without a header, a title is what stands alone above a gap, before the first row of a table. */
function titleEnd(rows: Row[]): number {
  const tableStart = rows.findIndex((row) => filled(row).length > 1);
  const gap = rows.findIndex(
    (row, at) => at > 0 && filled(row).length === 0 && filled(rows[at - 1]).length > 0
  );
  const below = rows.slice(gap).filter((row) => filled(row).length > 0);
  return gap >= 0 && gap < tableStart && !isTypedList(below) ? gap : 0;
}

function columnsByHeader(header: Row): number[] {
  const [first, last, name, nickname] = [FIRST_NAME, LAST_NAME, NAME, NICKNAME].map((kind) =>
    header.findIndex((cell) => kind.test(labelOf(cell)))
  );
  // Beside "Vorname" or "Surname", "Name" is the other half.
  const choices = [[first, last], [first, name], [name, last], [name], [nickname], [first], [last]];
  return choices.find((columns) => !columns.includes(-1)) ?? [];
}

/** Single words, with a column of different words beside them, are first names and surnames. */
function columnsByContent(rows: Row[], [first, second]: number[]): number[] {
  if (second !== first + 1) return [first];
  const surnames = columnOf(rows, second);
  const isSplit =
    !isMostly(columnOf(rows, first), (cell) => /\s/.test(cell)) &&
    new Set(surnames).size > rows.length / 2;
  return isSplit ? [first, second] : [first];
}

function readColumns(rows: Row[], columns: number[]): Reading {
  const notes = [problem('roster.oneEachRow')];
  const entries = rows.flatMap((row) => {
    const parts = columns.map((at) => row[at]).filter((cell) => isText(cell));
    if (parts.length > 0) return parts.map(withoutAddress).join(' ');
    const text = quoted(filled(row).join(', '));
    if (/[\p{L}\p{Nd}]/u.test(text)) notes.push(problem('roster.noNameInRow', { text }));
    return [];
  });
  return { entries, notes };
}

function readEveryCell(rows: Row[]): Reading {
  const notes: Problem[] = [];
  const entries = rows.flatMap(filled).flatMap((cell) => {
    const text = quoted(cell);
    if (isHeadingAlone(cell)) notes.push(problem('roster.heading', { text }));
    else if (TOTAL.test(cell)) notes.push(problem('roster.total', { text }));
    else if (isText(cell)) {
      if (EMAIL_ADDRESS.test(cell)) notes.push(problem('roster.emailAddresses'));
      return withoutAddress(cell);
    } else if (EMAIL_ADDRESS.test(cell)) notes.push(problem('roster.emailAddress', { text }));
    else if (/\p{L}/u.test(cell)) notes.push(problem('roster.notAName', { text }));
    else if (/\p{Nd}/u.test(cell)) notes.push(problem('roster.numbers'));
    return [];
  });
  if (rows.length > 1 && rows.some((row) => row.filter((cell) => isText(cell)).length > 1))
    notes.push(problem('roster.commas'));
  return { entries, notes };
}

/** Why a row below the header is no player's, or null. */
function noteOnRow(row: Row, header: Row): Problem | null {
  const cells = filled(row);
  const text = quoted(cells.join(', '));
  if (TOTAL.test(cells[0])) return problem('roster.total', { text });
  const isHeadingRow = cells.length === 1 ? isHeadingAlone(cells[0]) : row.join() === header.join();
  return isHeadingRow ? problem('roster.heading', { text }) : null;
}

/** Splits a list into its header, the rows of its players, and notes on the other rows. */
function partsOf(all: Row[]): { header: Row; rows: Row[]; leftOut: Problem[] } {
  const headerAt = headerIn(all);
  const header = all[headerAt] ?? [];
  const start = headerAt >= 0 ? headerAt + 1 : titleEnd(all);
  const rows: Row[] = [];
  const leftOut: Problem[] = [];
  all.forEach((row, at) => {
    const text = quoted(filled(row).join(', '));
    if (!text) return;
    const note = at < start ? problem('roster.heading', { text }) : noteOnRow(row, header);
    if (note) leftOut.push(note);
    else rows.push(row);
  });
  return { header, rows, leftOut };
}

/** Names that were typed with commas fill their lines unevenly, and have nothing else beside them. */
function isTypedList(rows: Row[]): boolean {
  const widths = rows.map((row) => row.length);
  return new Set(widths).size > 1 && rows.every((row) => filled(row).every((cell) => isText(cell)));
}

/** Every way to read these rows as players. The likeliest comes first. */
export function readingsOf(all: Row[]): Reading[] {
  const isOneLine = all.filter((row) => filled(row).length > 0).length === 1;
  if (isOneLine) return [readEveryCell(all.filter((row) => filled(row).length > 0))];

  const { header, rows, leftOut } = partsOf(all);
  const text = placesIn(rows).filter((at) => isMostly(columnOf(rows, at), isText));
  const readings = [readEveryCell(rows)];
  if (text.length > 0 && [header, ...rows].some((row) => filled(row).length > 1)) {
    const named = columnsByHeader(header);
    const likeliest = named.length > 0 ? named : columnsByContent(rows, text);
    const others = text
      .slice(0, MAX_TEXT_COLUMNS)
      .flatMap((at) => (text.includes(at + 1) ? [[at], [at, at + 1], [at + 1, at]] : [[at]]));
    const byColumn = [likeliest, ...others].map((columns) => readColumns(rows, columns));
    if (header.length === 0 && isTypedList(rows)) readings.push(...byColumn);
    else readings.unshift(...byColumn);
  }
  return readings.map(({ entries, notes }) => ({ entries, notes: [...leftOut, ...notes] }));
}
