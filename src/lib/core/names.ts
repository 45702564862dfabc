export const MAX_NAME_LENGTH = 15;
export const GUEST = /* @wc-ignore */ 'Guest';
/** One grapheme can stack any number of marks; the longest emoji take about 15 code units. */
const MAX_CODE_UNITS = MAX_NAME_LENGTH * 16;

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const APOSTROPHES = /[`´‘’‛ʹʻʼʽ′＇]/g;
const DASHES = /[\p{Dash_Punctuation}−]/gu;
/** Halves of characters, and invisible ones but for the joiners, selectors and tags that text needs. */
const JUNK =
  /(?!\p{Join_Control}|[\u{e0020}-\u{e007f}]|\p{Variation_Selector})[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;

export function graphemesOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), (part) => part.segment);
}

/** Equal for two spellings of one player's name, and empty for a Guest. */
export function playerKey(name: string): string {
  // Apostrophes go first, because NFKC turns ´ into a space and an accent.
  const visible = name
    .replace(APOSTROPHES, "'")
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(DASHES, '-')
    .replace(/\s+/g, ' ')
    .trim();
  // Upper case first, so that ß meets SS and both kinds of sigma meet.
  const key = visible.toUpperCase().toLowerCase();
  return key === GUEST.toLowerCase() ? '' : key;
}

/** A typed name as it is stored. A blank one becomes empty, which is a Guest. */
export function tidyName(typed: string): string {
  const name = typed.replace(/\s/g, ' ').replace(JUNK, '').replace(/ +/g, ' ').trim().normalize();
  return playerKey(name) ? name : '';
}

export function isTooLong(name: string): boolean {
  if (name.length <= MAX_NAME_LENGTH) return false;
  return name.length > MAX_CODE_UNITS || graphemesOf(name).length > MAX_NAME_LENGTH;
}

export function shortenedName(name: string): string {
  return isTooLong(name) ? graphemesOf(name).slice(0, MAX_NAME_LENGTH).join('').trim() : name;
}

/** In the reader's language. Data that is read back takes `GUEST` instead. */
export const shownName = (name: string): string => name || 'Guest';

/** "Sam 2" for Sam, shortened when the number would not fit. */
export function numberedName(name: string, number: number): string {
  const suffix = ` ${number}`;
  return (
    graphemesOf(name)
      .slice(0, MAX_NAME_LENGTH - suffix.length)
      .join('')
      .trim() + suffix
  );
}

/** For a sentence: the marks keep a name in another writing direction from reordering it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
