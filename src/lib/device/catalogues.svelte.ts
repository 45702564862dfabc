// The page's side of config/text: the build replaces each sentence with a call to `text`.
import { version } from '$app/environment';
import { followLanguage, type Language } from '$lib/core/language';
import { siteRoot } from './storage-name';

/** Words, or the number of a value, or the number of an element and what is inside it. */
export type Piece = string | number | Piece[];
type Message = string | Piece[];

const messages: Partial<Record<Language, Message[]>> = {};
const requests: Record<string, Promise<void> | undefined> = {};
/** Each chunk adds the parts of the catalogue that it uses, as it starts. */
const neededParts = (globalThis.neededText ??= []);

let shown = $state<Language>();
let wanted: Language;

followLanguage(() => shown ?? 'en');

async function fetchPart(language: Language, path: string): Promise<void> {
  try {
    const response = await fetch(`${siteRoot}_app/immutable/text/${version}/${path}.json`);
    const known = (messages[language] ??= []);
    let id = 0;
    // A number is the id of the next message, and the ids count on from there.
    for (const entry of (await response.json()) as (Message | number)[])
      if (typeof entry === 'number') id = entry;
      else known[id++] = entry;
  } catch (error) {
    requests[path] = undefined;
    throw error;
  }
}

async function fetchNeeded(language: Language): Promise<void> {
  const count = neededParts.length;
  const paths = neededParts.map((part) => `${language}/${part}`);
  await Promise.all(paths.map((path) => (requests[path] ??= fetchPart(language, path))));
  if (neededParts.length > count) await fetchNeeded(language);
}

/** Changes every text on the page at once. If the language cannot be fetched, nothing changes. */
export async function showLanguage(language: Language): Promise<void> {
  wanted = language;
  await fetchNeeded(language);
  if (wanted === language) document.documentElement.lang = shown = language;
}

// Every dynamic import goes through this, so no code runs ahead of its text.
globalThis.withText = async (module) => {
  for (let language; shown && language !== shown;) await fetchNeeded((language = shown));
  return module;
};

function piecesOf(id: number): Piece[] {
  const message = shown && messages[shown]?.[id];
  if (!message) throw new Error(`Message ${id} was asked for while its module was loading.`);
  return [message].flat();
}

const join = (pieces: Piece[], values: unknown[] = [], start = 1): string =>
  pieces
    .slice(start)
    .map((piece) => (typeof piece === 'string' ? piece : values[piece as number]))
    .join('');

/** The short names are those that wuchale's output calls. */
export const text = Object.assign(
  (id: number, values?: unknown[]): string => join(piecesOf(id), values, 0),
  { c: piecesOf, p: piecesOf, x: join }
);
