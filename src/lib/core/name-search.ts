import { plainDigits } from './digits';
import { playerKey } from './names';

/** Letters that have no accent to take off, as people type them on a keyboard that lacks them. */
const PLAIN_LETTERS: Record<string, string> = {
  æ: 'ae',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ł: 'l',
  ø: 'o',
  œ: 'oe',
  þ: 'th',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
  ة: 'ه'
};
const KATAKANA_OFFSET = 0x60;
const hiragana = (katakana: string): string =>
  String.fromCharCode(katakana.charCodeAt(0) - KATAKANA_OFFSET);

const folded = (key: string): string =>
  plainDigits(key)
    .normalize('NFD')
    .replace(/[\p{Diacritic}\u0653-\u0655\u0640\p{P}\s]/gu, '')
    .replace(/[ァ-ヶ]/g, hiragana)
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** Müller is also written Mueller, and Søren Soeren. */
const spelledOut = (key: string): string =>
  key.replace(/[äöüøå]/g, (letter) => ({ ä: 'ae', ü: 'ue', å: 'aa' })[letter] ?? 'oe');

/** A Guest has no key, but can be searched for. */
const keyOf = (name: string): string => playerKey(name) || name.toLowerCase();

const spellingsOf = (key: string): string[] => [folded(key), folded(spelledOut(key))];

const IS_PLAIN = /^[a-z\d ]+$/i;

/** A name's spellings, one to a line. A long list works them out once, and not for each search. */
export function searchText(name: string): string {
  // Most names have nothing to fold, and folding is slow.
  if (IS_PLAIN.test(name)) return name.toLowerCase().replaceAll(' ', '');
  return spellingsOf(keyOf(name)).join('\n');
}

/**
 * Tests whether a name holds every word of `search`, in any order, and whatever the case, accents
 * and punctuation of either.
 */
export function nameMatcher(search: string): (name: string, text?: string) => boolean {
  const words = search.split(/[\s,]+/).filter(Boolean);
  const wanted = words.map((word) => spellingsOf(keyOf(word)).filter(Boolean));
  return (name, text = searchText(name)) =>
    // A word that is all punctuation can only be found as it is.
    wanted.every(
      (parts, at) => parts.some((part) => text.includes(part)) || name.includes(words[at])
    );
}
