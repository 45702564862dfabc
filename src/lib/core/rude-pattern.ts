import { resolveConfusablesTransformer } from 'obscenity';

/** A language's rude words. Each list has commas between its entries. */
export interface RudeWords {
  /** No real name has one of these in it. */
  anywhere: string;
  /** These count only alone, or joined to a beginning or an ending. */
  asWords: string;
  beginnings: string;
  endings: string;
}

const LEETSPEAK: Record<string, string> = {
  a: '@4',
  c: '(',
  e: '3',
  g: '6',
  i: '1|!',
  l: '1/',
  o: '0',
  s: '$5',
  t: '7',
  z: '2'
};
const lookAlikes = resolveConfusablesTransformer();

/** Any letter may be repeated or disguised, and a phrase may lose its spaces. */
function anyOf(list: string): string {
  const entries = list
    .split(/,\s*/)
    .map((entry) =>
      entry.replace(/./g, (sign) =>
        sign === ' ' ? '[^a-z]*' : `[${sign}${LEETSPEAK[sign] ?? ''}]+`
      )
    );
  return `(?:${entries.join('|')})`;
}

/** Finds the words in a text that has been through `plainSpellings`. */
export function rudePattern({ anywhere, asWords, beginnings, endings }: RudeWords): RegExp {
  const word = `x*${anyOf(beginnings)}?${anyOf(asWords)}${anyOf(endings)}?(?:xx+)?`;
  return new RegExp(`${anyOf(anywhere)}|(?:^|[^a-z])${word}(?![a-z])`);
}

const latinFor = (letter: string): string =>
  String.fromCodePoint(lookAlikes.transform(letter.codePointAt(0) ?? 0) ?? 0);

/** The text in plain small letters, once with ö as oe and once with it as o. */
export function plainSpellings(text: string): string[] {
  const split = text.toLowerCase().replaceAll('ß', 'ss').normalize('NFD');
  return [split.replaceAll('\u0308', 'e'), split].map((spelling) =>
    spelling
      .replace(/\p{M}/gu, '')
      .replace(/[^ -~]/gu, latinFor)
      .toLowerCase()
  );
}
