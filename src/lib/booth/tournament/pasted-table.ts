import Papa from 'papaparse';
import { truncated } from '$lib/core/truncate';

const DELIMITERS = ['\t', ';', '|', ','];
/** Normalising a letter with many accents takes time in the square of their number. */
const LONGEST_CELL = 300;

/** The mark that most lines have. A tie goes to the one that is rarest inside a cell. */
function delimiterOf(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim());
  const counts = DELIMITERS.map((mark) => {
    const count = lines.filter((line) => line.trim().includes(mark)).length;
    // One name with a bar in it, such as "C9 | Ana", makes no table.
    return mark === '|' && count <= lines.length / 2 ? 0 : count;
  });
  return DELIMITERS[counts.indexOf(Math.max(...counts))];
}

/** The rows of text that was typed, or copied from a spreadsheet or a CSV file. Empty rows stay. */
export function rowsOf(pasted: string): string[][] {
  const text = pasted
    .replace(/\r\n?/g, '\n')
    .replace(/^\ufeff?(?:sep=.\n)?/, '')
    // A chat's code fences, and an export's notes about itself.
    .replace(/^(?:```|# [^\n:]{1,40}:).*/gm, '')
    .replace(/[，、،]/g, ',')
    .replace(/[；؛]/g, ';')
    .replace(/(^|[,;]) +"/gm, '$1"');
  const delimiter = delimiterOf(text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // A quotation mark that was never meant as one must not swallow the lines after it.
  const rows = errors.length > 0 ? text.split('\n').map((line) => line.split(delimiter)) : data;
  return rows.map((row) => row.map((cell) => truncated(cell.trim(), LONGEST_CELL)));
}
