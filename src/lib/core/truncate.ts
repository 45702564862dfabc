/** At most `max` code units of `text`, never ending in half a character. */
export const truncated = (text: string, max: number): string =>
  text.slice(0, max).replace(/\p{Cs}$/u, '');

/** `text` without the `marks` at its end. A pattern that ends in `+$` would take quadratic time. */
export function trimmedEnd(text: string, marks: RegExp): string {
  let end = text.length;
  while (end > 0 && marks.test(text[end - 1])) end--;
  return text.slice(0, end);
}
