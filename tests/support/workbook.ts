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
