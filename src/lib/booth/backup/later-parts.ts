// A large backup is read in parts, twice: to check it before anything is stored, and to store it.
import CRC32 from 'crc-32';
import { Dexie } from 'dexie';
import * as v from 'valibot';
import { fail, type Problem } from '$lib/core/errors/error';
import { checkPiece, checkPieceSize, itemsIn, type Part } from '$lib/thrifty/record/json-parts';
import { damagedAt } from '$lib/core/stored-file';
import { orderCheck, type Bundle } from '$lib/thrifty/record/bundle';
import { checked } from '$lib/thrifty/record/check';
import { countIn, Entry, timeOf, type Heads, type StoredEntry } from '$lib/thrifty/record/entry';
import {
  checkRuns,
  ENTRIES,
  RUNS,
  type CheckedRuns,
  type EventFile
} from '$lib/thrifty/record/files';
import { isGeneral } from '$lib/thrifty/record/kinds';
import { playReplay } from '$lib/thrifty/record/stored-run';
import type { GameFacts } from '$lib/thrifty/rules/facts';

type Reread<T> = () => Promise<T>;

/** What is kept of a file's parts once they are checked. */
export interface LaterParts extends Pick<CheckedRuns, 'refused'> {
  entries: Reread<StoredEntry[]>[];
  runs: Reread<CheckedRuns>[];
  /** The file's copy of the last entry here, of each log. A fork shows in them. */
  lastKnown: Heads;
  hasDetails: boolean;
}

/** A part's items, and a way to get the same again inside a transaction. */
async function read(part: Part): Promise<[unknown[], Reread<unknown[]>]> {
  checkPieceSize(part.items.size);
  const text = await part.items.text();
  return [itemsIn(text, part), rereader(part, CRC32.str(text))];
}

const rereader = (part: Part, checksum: number) => async (): Promise<unknown[]> => {
  const text = await Dexie.waitFor(part.items.text());
  // Not every browser notices that a file has changed since it was chosen.
  if (CRC32.str(text) !== checksum) fail('file.unreadable');
  return itemsIn(text, part);
};

function entriesIn(items: unknown[], first: number): Entry[] {
  return items.map((item, at) => {
    const parsed = v.safeParse(Entry, item, { abortEarly: true });
    if (parsed.success) return parsed.output;
    const field = v.getDotPath(parsed.issues[0]);
    throw damagedAt(`${ENTRIES}.${first + at}${field ? `.${field}` : ''}`);
  });
}

async function checkEntries(
  later: LaterParts,
  parts: Part[],
  bundle: Bundle,
  heads: Heads,
  advance: () => void
): Promise<void> {
  const checkOrder = orderCheck(bundle.heads);
  bundle.entries.forEach(checkOrder);
  const isNew = ({ writer, number }: Entry): boolean => number > countIn(heads, writer);
  let [count, general] = [bundle.entries.length, ''];
  for (const part of parts) {
    const [items, reread] = await read(part);
    const refusals: (Problem | undefined)[] = [];
    for (const entry of entriesIn(items, count)) {
      advance();
      checkOrder(entry);
      if (entry.number === countIn(heads, entry.writer))
        later.lastKnown[entry.writer] = [entry.number, timeOf(entry)];
      if (!isNew(entry)) continue;
      const stored = checked(entry);
      refusals.push(stored.refused);
      // The event's facts are worked out from all of these at once.
      if (isGeneral(stored)) checkPieceSize((general += `${JSON.stringify(entry)},`).length);
    }
    count += items.length;
    if (refusals.length > 0) later.entries.push(withRefusals(reread, isNew, refusals));
  }
  checkPiece(`[${general}`);
}

const withRefusals =
  (reread: Reread<unknown[]>, isNew: (entry: Entry) => boolean, causes: (Problem | undefined)[]) =>
  async (): Promise<StoredEntry[]> =>
    entriesIn(await reread(), 0)
      .filter(isNew)
      .map((entry, at) => (causes[at] ? { ...entry, refused: causes[at] } : entry));

/** A replay that failed has no facts, and is played again to fail as it did. */
function withFacts(reread: Reread<unknown[]>, given: (GameFacts | null)[]): Reread<CheckedRuns> {
  // As bytes, because a browser lets garbage grow to several times the objects that are in use.
  const bytes = new TextEncoder().encode(JSON.stringify(given));
  return async () => {
    const facts: (GameFacts | null)[] = JSON.parse(new TextDecoder().decode(bytes));
    return checkRuns(await reread(), { play: (replay) => facts.shift() ?? playReplay(replay) });
  };
}

/** Checks the parts that follow `file`, and plays each replay in them that `heads` lacks. */
export async function checkLaterParts(
  file: EventFile,
  parts: Part[],
  heads: Heads,
  advance: () => void
): Promise<LaterParts> {
  const later: LaterParts = {
    entries: [],
    runs: [],
    lastKnown: {},
    refused: [],
    hasDetails: false
  };
  const partsOf = (list: string): Part[] => parts.filter((part) => part.list === list);
  if (file.bundle) await checkEntries(later, partsOf(ENTRIES), file.bundle, heads, advance);

  let first = file.runs?.length ?? 0;
  for (const part of partsOf(RUNS)) {
    const [items, reread] = await read(part);
    const facts: (GameFacts | null)[] = [];
    const play = (replay: string): GameFacts => (facts[facts.push(null) - 1] = playReplay(replay));
    const { old, details, refused } = checkRuns(items, { first, play, advance });
    first += items.length;
    for (const run of refused) later.refused.push(run);
    later.hasDetails ||= details.length > 0;
    if (old.size > 0) later.runs.push(withFacts(reread, facts));
  }
  return later;
}
