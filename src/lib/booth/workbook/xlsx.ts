// @wc-ignore-file
// Writes the part of the .xlsx format that plain tables need. It has no way to write a formula.
import { strToU8, Zip, ZipDeflate } from 'fflate';

/** Milliseconds since 1970 on a wall clock, because a spreadsheet's dates have no zone. */
export type DateCell = { time: number } | { day: number };
export type Cell = string | number | DateCell | { share: number } | null;

export interface Column<Row> {
  title: string;
  /** In characters. */
  width: number;
  cell: (row: Row) => Cell;
}

export interface Sheet {
  name: string;
  widths: number[];
  /** The first holds the titles. */
  rows: Cell[][];
}

export function sheetOf<Row>(name: string, columns: Column<Row>[], rows: Row[]): Sheet {
  const titles = columns.map(({ title }) => title);
  const cells = rows.map((row) => columns.map(({ cell }) => cell(row)));
  return { name, widths: columns.map(({ width }) => width), rows: [titles, ...cells] };
}

const PART_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const DAY_MS = 86_400_000;
/** A spreadsheet's number for 1 January 1970. */
const DAY_OF_1970 = 25_569;
const ROWS_AT_ONCE = 500;

/** Places in `cellXfs` below. The text format keeps a phone number as text even after an edit. */
const STYLE = { text: 1, title: 2, time: 3, day: 4, share: 5 };
const STYLES = `<styleSheet xmlns="${MAIN}">
<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd\\ hh:mm"/><numFmt numFmtId="165" formatCode="yyyy\\-mm\\-dd"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="6">
<xf numFmtId="0" fontId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" xfId="0" applyNumberFormat="1" applyFont="1"/>
<xf numFmtId="164" fontId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="165" fontId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="9" fontId="0" xfId="0" applyNumberFormat="1"/>
</cellXfs></styleSheet>`;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const NOT_IN_XML = /(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

function escaped(text: string): string {
  return (
    text
      .replace(NOT_IN_XML, '')
      .replace(/[&<>"]/g, (mark) => ENTITIES[mark])
      // The format reads _x0041_ as the letter A.
      .replace(/_(?=x[\da-f]{1,4}_)/gi, '_x005F_')
  );
}

/** A spreadsheet refuses a file in which a sheet's name is too long or has one of these signs. */
const tabName = (name: string): string => name.replace(/[\\/?*:[\]']/g, ' ').slice(0, 31);

function columnName(at: number): string {
  const letter = String.fromCharCode(65 + (at % 26));
  return at < 26 ? letter : columnName(Math.floor(at / 26) - 1) + letter;
}

function cellXml(cell: Cell, address: string, textStyle: number): string {
  const numberXml = (value: number, style = 0): string =>
    `<c r="${address}" s="${style}"><v>${value}</v></c>`;
  if (cell === null || cell === '') return '';
  if (typeof cell === 'string')
    return `<c r="${address}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`;
  if (typeof cell === 'number') return numberXml(cell);
  if ('share' in cell) return numberXml(cell.share, STYLE.share);
  if ('day' in cell) return numberXml(cell.day / DAY_MS + DAY_OF_1970, STYLE.day);
  return numberXml(cell.time / DAY_MS + DAY_OF_1970, STYLE.time);
}

function rowXml(cells: Cell[], number: number): string {
  const textStyle = number === 1 ? STYLE.title : STYLE.text;
  const content = cells.map((cell, at) => cellXml(cell, columnName(at) + number, textStyle));
  return `<row r="${number}">${content.join('')}</row>`;
}

/** In pieces, so that a long sheet is never whole in memory as text. */
function* sheetXml({ widths, rows }: Sheet): Generator<string> {
  const columns = widths.map(
    (width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`
  );
  const fixedTitles = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  yield `<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">${fixedTitles}</sheetView></sheetViews><cols>${columns.join('')}</cols><sheetData>`;
  for (let first = 0; first < rows.length; first += ROWS_AT_ONCE) {
    const some = rows.slice(first, first + ROWS_AT_ONCE);
    yield some.map((cells, at) => rowXml(cells, first + at + 1)).join('');
  }
  yield `</sheetData><autoFilter ref="A1:${columnName(widths.length - 1)}${rows.length}"/></worksheet>`;
}

function relationsXml(targets: [type: string, path: string][]): string {
  const relations = targets.map(
    ([type, path], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATION}/${type}" Target="${path}"/>`
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${relations.join('')}</Relationships>`;
}

function partsOf(sheets: Sheet[]): [path: string, pieces: Iterable<string>][] {
  const paths = sheets.map((_, at) => `worksheets/sheet${at + 1}.xml`);
  const typed = (path: string, type: string): string =>
    `<Override PartName="/xl/${path}" ContentType="${PART_TYPE}.${type}+xml"/>`;
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    typed('workbook.xml', 'sheet.main'),
    typed('styles.xml', 'styles'),
    ...paths.map((path) => typed(path, 'worksheet'))
  ];
  const tabs = sheets.map(
    ({ name }, at) =>
      `<sheet name="${escaped(tabName(name))}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`
  );
  const toSheets = paths.map((path): [string, string] => ['worksheet', path]);
  return [
    [
      '[Content_Types].xml',
      [`<Types xmlns="${SCHEMAS}/package/2006/content-types">${types.join('')}</Types>`]
    ],
    ['_rels/.rels', [relationsXml([['officeDocument', 'xl/workbook.xml']])]],
    [
      'xl/workbook.xml',
      [
        `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews><sheets>${tabs.join('')}</sheets></workbook>`
      ]
    ],
    ['xl/_rels/workbook.xml.rels', [relationsXml([...toSheets, ['styles', 'styles.xml']])]],
    ['xl/styles.xml', [STYLES]],
    ...sheets.map((sheet, at): [string, Iterable<string>] => [`xl/${paths[at]}`, sheetXml(sheet)])
  ];
}

/** fflate's own workers are made from blobs, which the CSP forbids, so this packs on the page, with breaks. */
export async function writeXlsx(sheets: Sheet[]): Promise<Blob> {
  const packed: BlobPart[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    packed.push(bytes as BlobPart);
  });
  for (const [path, pieces] of partsOf(sheets)) {
    const entry = new ZipDeflate(path, { level: 3 });
    zip.add(entry);
    entry.push(strToU8(DECLARATION));
    for (const piece of pieces) {
      entry.push(strToU8(piece));
      await new Promise((resolve) => setTimeout(resolve));
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  return new Blob(packed);
}
