import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { fail } from '$lib/core/errors/error';
import { trimmedEnd, truncated } from '$lib/core/truncate';
import { tidyName } from '$lib/core/names';
import { nameProblem } from '$lib/core/word-filter';
import { factsOf } from '$lib/thrifty/rules/facts';
import type { Game } from '$lib/thrifty/rules/game';
import { sealedLength } from '$lib/thrifty/rules/replay/unseal';
import { nameInLink, replayInLink, unwrapped } from '$lib/thrifty/rules/replay/link';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { UNEDITED, type RunRecord } from './run';

export interface SharedRun {
  game: Game;
  replay: string;
  /** Empty when it came with none, or with one that the word filter refuses. */
  name: string;
  isNameRefused: boolean;
}

/** Room for the longest replay, with a letter round it. */
const MAX_MESSAGE_LENGTH = 200_000;
/** Far too long for a name, so one that is cut here is still refused. */
const MAX_NAME_READ = 1000;

function isWatchLink(word: string): boolean {
  const watch = word.search(/\/watch\b/);
  return word.startsWith('#Th') || (watch >= 0 && word.includes('#Th', watch));
}

const withoutClosingMarks = (link: string): string => trimmedEnd(link, /[.,;:!?)\]>"'”’*。、）」]/);

/** Mail wraps a long link over several lines. They are joined if that makes the replay whole. */
function rejoined([first, ...rest]: string[]): string {
  const start = replayInLink(first);
  const missing = sealedLength(start) - start.length;
  if (missing <= 0 || !first.endsWith(start)) return first;
  let tail = '';
  for (const word of rest) {
    if (tail.length >= missing) break;
    // A quoted mail starts each line with a mark.
    tail += word.replace(/^>+/, '');
  }
  return /^[\w-]*/.exec(tail)?.[0].length === missing ? first + tail : first;
}

/** The link or bare replay in a pasted message, without the words and punctuation round it. */
function linkIn(message: string): string {
  if (message.length > MAX_MESSAGE_LENGTH) fail('link.tooLong');
  const words = message.trim().split(/\s+/).map(unwrapped);
  const linkAt = words.findIndex(isWatchLink);
  const at = linkAt >= 0 ? linkAt : words.findIndex((word) => /^Th[\w-]{12}/.test(word));
  if (at >= 0) return withoutClosingMarks(rejoined(words.slice(at)));
  if (words.some((word) => /\/watch\/?(#T?)?$/.test(word))) fail('link.cut');
  fail('link.foreign');
}

/** Reads a link, or the text in a hand-in code, and plays its replay. */
export function readSharedRun(text: string, blockedWords?: string[]): SharedRun {
  const link = linkIn(text);
  const replay = replayInLink(link);
  const name = tidyName(truncated(nameInLink(link), MAX_NAME_READ));
  const isNameRefused = nameProblem(name, blockedWords) !== null;
  return { game: verifyReplay(replay), replay, name: isNameRefused ? '' : name, isNameRefused };
}

/** Its id follows from the replay, so it is one run however often and wherever it is handed in. */
export function handedInRecord(shared: SharedRun, eventId: string, now: number): RunRecord {
  const { game, replay, name } = shared;
  const id = bytesToHex(sha256(utf8ToBytes(`${eventId} ${replay}`))).slice(0, 24);
  const revisions = { ...UNEDITED.revisions, name: name ? 1 : 0 };
  const arrival = { id, eventId, deviceId: '', endedAt: now, pauses: 0 };
  return {
    replay,
    run: {
      ...UNEDITED,
      ...factsOf(game),
      ...arrival,
      name,
      revisions,
      origin: 'link',
      venue: 'practice'
    }
  };
}
