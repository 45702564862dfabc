// Reads an .xlsx file, with none of the app's code.
import { strFromU8, unzipSync } from 'fflate';

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"' };
const unescaped = (xml) =>
  xml
    .replace(/&(\w+);/g, (_, name) => ENTITIES[name])
    .replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
const all = (pattern, xml) => [...xml.matchAll(pattern)];

/** Each sheet's rows, as objects by the columns' titles. A date is a `Date` whose UTC time is what the cell shows. */
export function readWorkbook(bytes) {
  const files = unzipSync(new Uint8Array(bytes));
  const read = (path) => strFromU8(files[`xl/${path}.xml`]);
  const styles = read('styles');
  const dateFormats = all(/numFmtId="(\d+)" formatCode="yyyy/g, styles).map(([, id]) => id);
  const formats = all(/<xf numFmtId="(\d+)"/g, styles.split('<cellXfs')[1]).map(([, id]) => id);

  function valueOf(style, content) {
    const [, text] = /^<is><t[^>]*>([^<]*)<\/t><\/is>$/.exec(content) ?? [];
    if (text !== undefined) return unescaped(text);
    const [, number] = /^<v>(-?[\d.e-]+)<\/v>$/.exec(content) ?? [];
    if (!number) throw new Error(`A cell is neither text nor a number: ${content}`);
    if (!dateFormats.includes(formats[style])) return Number(number);
    return new Date(Date.UTC(1899, 11, 30) + Math.round(number * 86_400) * 1000);
  }

  function rowsOf(xml) {
    const [titles, ...rows] = all(/<row .*?<\/row>/gs, xml).map(([row]) =>
      all(/<c r="([A-Z]+)\d+" s="(\d+)"[^>]*>(.*?)<\/c>/gs, row).map(
        ([, column, style, content]) => [column, valueOf(style, content)]
      )
    );
    const titleOf = Object.fromEntries(titles);
    return rows.map((row) =>
      Object.fromEntries(row.map(([column, value]) => [titleOf[column], value]))
    );
  }

  return Object.fromEntries(
    all(/<sheet name="([^"]+)" sheetId="(\d+)"/g, read('workbook')).map(([, name, id]) => [
      name,
      rowsOf(read(`worksheets/sheet${id}`))
    ])
  );
}

/** The report's figures, counted from the sheets Runs and Contacts alone. */
export function countFromRows({ Runs, Contacts }) {
  const plays = Runs.filter((row) => row['Counts as a play'] === 'Yes');

  /** Those in which `column` holds `value`, or all of them. */
  function count(column?, value?) {
    const isHere = (cell) => !column || String(cell) === String(value);
    const own = plays.filter((row) => isHere(row[column]));
    const named = own.flatMap((row) => row['Player number'] ?? []);
    const again = named.filter((player, at) => named.indexOf(player) !== at);
    const consents = (kind) =>
      Contacts.filter(
        (row) => row[kind] === 'Yes' && isHere(row[`${kind}: ${column?.toLowerCase()}`])
      ).length;
    return {
      Plays: own.length,
      Players: new Set(named).size,
      'Minutes played': Math.round(own.reduce((sum, row) => sum + row['Seconds played'], 0) / 60),
      'Return rate': new Set(again).size / new Set(named).size,
      'Prize consents': consents('Prize consent'),
      'Marketing consents': consents('Marketing consent')
    };
  }

  const by = (column) =>
    [...new Map(plays.map((row) => [String(row[column]), row[column]])).values()].map((value) => ({
      [column]: value,
      ...count(column, value)
    }));
  return { total: count(), byDay: by('Day'), byDevice: by('Device') };
}
