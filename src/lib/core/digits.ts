const DIGIT = /\p{Nd}/u;
/** The decimal and thousands marks that Arabic and East Asian keyboards type. */
const MARKS: Record<string, string> = { '٫': '.', '٬': '’', '،': ',', '。': '.', '、': ',' };

/** Unicode keeps the digits of each script in a row, from 0 to 9. */
function valueOf(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

/** A number or a code in ASCII, whichever keyboard typed it. */
export const plainDigits = (typed: string): string =>
  typed
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(?![0-9])\p{Nd}/gu, valueOf)
    .replace(/[٫٬،。、]/g, (mark) => MARKS[mark]);

/** A code as it was typed, whatever its keyboard, case, spaces or dashes. */
export const bareCode = (typed: string): string =>
  plainDigits(typed)
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
