import { problem, type Problem } from './errors/error.ts';

const MAX_DEPTH = 32;
/** A backup of the largest size holds fewer runs than this, and fewer values than the next. */
export const MAX_ITEMS = 500_000;
const MAX_VALUES = 10_000_000;

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

/**
 * Why JSON from outside is too costly to parse, or null. Parsed, a few bytes of brackets take a
 * hundred times their size, and deep data overflows the stack of whatever walks it.
 */
export function jsonExcess(text: string, maxValues = MAX_VALUES): Problem | null {
  const itemsByDepth: number[] = [];
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') at = endOfString(text, at);
    else if (mark === ']' || mark === '}') itemsByDepth.pop();
    else if (mark === '[' || mark === '{') {
      if (itemsByDepth.push(1) > MAX_DEPTH) return problem('json.tooDeep', { limit: MAX_DEPTH });
      values++;
    } else if (mark === ',' && itemsByDepth.length > 0) {
      if (++itemsByDepth[itemsByDepth.length - 1] > MAX_ITEMS)
        return problem('json.listTooLong', { limit: MAX_ITEMS });
      values++;
    }
    if (values > maxValues) return problem('json.tooManyValues', { limit: maxValues });
  }
  return null;
}
