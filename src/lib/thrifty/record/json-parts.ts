// Reads a JSON file that is too large to parse at once, because of a few long lists in it.
import { AppError, fail } from '$lib/core/errors/error';
import { jsonExcess, MAX_ITEMS } from '$lib/core/json-bounds';

/** The most that is parsed at once. The largest event, with all its pictures, is under half of it. */
const PIECE = { bytes: 16 * 2 ** 20, values: 1_000_000 };
export const PART_BYTES = 2 ** 18;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, OPEN, CLOSE_LIST, CLOSE] = Array.from(
  '"\\,[{]}',
  (mark) => mark.charCodeAt(0)
);
const LONGEST_KEY = 16;

/** Some items of a list, with the commas between them. */
export interface Part {
  list: string;
  items: Blob;
}

export interface SplitFile {
  /** The file's JSON, in which each long list has only its first items. */
  outline: string;
  parts: Part[];
  /** How many items the parts hold. */
  count: number;
}

export function checkPieceSize(bytes: number): void {
  if (bytes > PIECE.bytes) fail('file.holdsTooMuch', { limit: PIECE.bytes / 2 ** 20 });
}

export function checkPiece(text: string): void {
  const excess = jsonExcess(text, PIECE.values);
  if (excess) throw new AppError(excess);
}

/** Cuts the `lists`, which are paths such as `a.b`, into parts. It follows only quotes and brackets. */
export async function splitFile(file: Blob, lists: string[]): Promise<SplitFile> {
  const kept: Blob[] = [];
  const parts: Part[] = [];
  const path: string[] = [];
  let [depth, key, isInText, isEscaped, from, count] = [0, '', false, false, 0, 0];
  let open: { list: string; depth: number; items: number; cutAt: number; isCut: boolean } | null =
    null;

  for (let start = 0; start < file.size; start += PART_BYTES) {
    const bytes = new Uint8Array(await file.slice(start, start + PART_BYTES).arrayBuffer());
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index];
      if (isInText) {
        isInText = isEscaped || byte !== QUOTE;
        isEscaped = !isEscaped && byte === BACKSLASH;
        if (isInText && !open && key.length < LONGEST_KEY) key += String.fromCharCode(byte);
      } else if (byte === QUOTE) {
        isInText = true;
        key = '';
      } else if (byte === OPEN || byte === OPEN_LIST) {
        if (++depth > 3 || open) continue;
        path[depth] = key;
        const list = path.slice(2, depth + 1).join('.');
        if (byte === OPEN_LIST && lists.includes(list))
          open = { list, depth, items: 1, cutAt: start + index, isCut: false };
      } else if (byte === COMMA || byte === CLOSE || byte === CLOSE_LIST) {
        const [at, isEnd] = [start + index, byte !== COMMA];
        if (open?.depth === depth) {
          if (!isEnd && ++open.items > MAX_ITEMS) fail('json.listTooLong', { limit: MAX_ITEMS });
          if (open.isCut) count++;
          if (isEnd ? open.isCut : at - open.cutAt > PART_BYTES) {
            if (open.isCut) parts.push({ list: open.list, items: file.slice(open.cutAt + 1, at) });
            else kept.push(file.slice(from, at));
            from = open.cutAt = at;
            open.isCut = true;
          }
          if (isEnd) open = null;
        }
        if (isEnd && depth > 0) depth--;
      }
    }
    // Also ends the search in a file that is not JSON at all.
    checkPieceSize(start - from);
  }
  const rest = new Blob([...kept, file.slice(from)]);
  checkPieceSize(rest.size);
  const outline = await rest.text();
  checkPiece(outline);
  return { outline, parts, count };
}

export function itemsIn(text: string, { list }: Part): unknown[] {
  // As deep as it lay in the file.
  checkPiece('['.repeat(list.split('.').length + 1) + text);
  try {
    return JSON.parse(`[${text}]`);
  } catch {
    fail('file.cut');
  }
}
