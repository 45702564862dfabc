import CRC32 from 'crc-32';

/** No vowels, so no words; and nothing that looks like something else. */
const LETTERS = 'BCDFGHJKMNPQRSTVWXZ234679';

/** `pick` chooses a whole number below the one that it is given. */
export const spokenCode = (length: number, pick: (letters: number) => number): string =>
  Array.from({ length }, () => LETTERS[pick(LETTERS.length)]).join('');

/** Six characters, such as `K7M-Q2X`, that stand for `text` and can be read out loud. */
export function shortCode(text: string): string {
  let rest = CRC32.str(text) >>> 0;
  const letters = Array.from({ length: 6 }, () => {
    const letter = LETTERS[rest % LETTERS.length];
    rest = Math.floor(rest / LETTERS.length);
    return letter;
  }).join('');
  return `${letters.slice(0, 3)}-${letters.slice(3)}`;
}
