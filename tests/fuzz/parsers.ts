import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { IDBFactory } from 'fake-indexeddb';
import { expect } from 'vitest';
import { eventOf } from '$lib/thrifty/record/facts';
import { readEventFile, splitEventFile, writeEventPack } from '$lib/thrifty/record/files';
import { importFile } from '$lib/booth/backup/import';
import { bracketOf, MAX_PLAYERS, readyMatches, stillIn } from '$lib/thrifty/boards/bracket';
import { tournament as currentTournament } from '$lib/booth/tournament/tournament.svelte';
import { MAX_LIST_LENGTH, rostersIn } from '$lib/booth/tournament/roster';
import { dayOf } from '$lib/core/calendar';
import { AppError } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain-all';
import { isTooLong, playerKey } from '$lib/core/names';
import { MAX_FILE_BYTES } from '$lib/core/stored-file';
import { NO_PICTURES } from '$lib/event/events';
import { practiceLink, themeInLink } from '$lib/event/practice-link';
import { THEMES } from '$lib/event/themes';
import { venue } from '$lib/event/venue.svelte';
import { hubAddressFrom } from '$lib/net/address';
import { readSharedRun } from '$lib/thrifty/boards/shared-run';
import { dayAfter, longestStreak } from '$lib/thrifty/progress/daily';
import { NO_PROGRESS } from '$lib/thrifty/progress/progress';
import { RIVALS } from '$lib/thrifty/rules/constants';
import { factsOf } from '$lib/thrifty/rules/facts';
import { encodeReplay, seal } from '$lib/thrifty/rules/replay/encode';
import { unseal } from '$lib/thrifty/rules/replay/unseal';
import { linkFragment } from '$lib/thrifty/rules/replay/link';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { newSetup } from '$lib/thrifty/rules/setup';
import { prizesAt } from '$lib/thrifty/prize-rules';
import { hasResult } from '$lib/thrifty/boards/run';
import { reviewPrize } from '$lib/thrifty/record/closing';
import { disconnect, withDatabase } from '$lib/thrifty/runs/database';
import { readRunsWhere } from '$lib/thrifty/runs/store';
import { importProgressCode } from '$lib/thrifty/ui/progress/progress-code';
import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';
import { homeAddress } from '$lib/thrifty/ui/share/links';
import { FrameCollector } from '$lib/ui/codes/collector';
import { framesIn, readFrame } from '$lib/ui/codes/frames';
import { CONTACT_PARSERS } from './contacts';
import { HUB_ANSWERS } from './hub-answers';
import { HUB_REQUESTS } from './hub-requests';
import {
  costlyFields,
  filled,
  longRuns,
  mutatedBytes,
  mutatedData,
  mutatedEntries,
  mutatedJson,
  mutatedText,
  wrapped
} from './mutations';
import {
  BACKUP,
  deflated,
  EVENT,
  FULL_BACKUP,
  HAND_OVER,
  NEW_BACKUP,
  PACK,
  partsOf,
  PROGRESS,
  REPLAYS,
  SHOWDOWNS,
  streamOf
} from './samples';
import { SAVINGS_PARSERS } from './savings';
import { SITE_PARSERS } from './site';

/** The most that the box for codes takes. */
const TYPED = 1_000_000;
const WATCH = 'https://example.org/thrifty/watch/#';
const PRACTICE = new URL(
  practiceLink('https://example.org/', THEMES.cloud, { hub: 'hub.example.org', id: EVENT.id })
).search;

const resealedFrom = (replays) =>
  mutatedBytes(replays.map((replay) => unseal(replay).body)).map((body) =>
    seal({ version: 1, body })
  );
const resealed = resealedFrom(REPLAYS);
const replayOf = (rounds, actions, mode, rival?) =>
  encodeReplay({
    setup: newSetup(1, { mode, ...(rival && { rival }) }),
    inputs: Array(rounds).fill({
      moves: Array(8191).fill(0),
      actions: Array.from({ length: actions }, () => ({ tick: 8190, kind: 0, target: 0 }))
    })
  });

/** So that making a file is not counted as reading it. */
const asFiles = (extremes) => wrapped(extremes, (text) => new Blob([text]));

function unpack(typed) {
  const collector = new FrameCollector();
  for (const frame of framesIn(typed)) {
    const text = collector.add(readFrame(frame));
    if (text !== null) return text;
  }
  throw new Error('Some parts are still to come.');
}

const expectName = (name) => expect(name.isWellFormed() && !isTooLong(name), name).toBe(true);

/** What every screen does with the current event. */
function useEvent(event) {
  expect(readEventFile(writeEventPack(event)).eventId).toBe(event.id);
  expect(dayOf(event.createdAt, event.settings)).toMatch(/^\d{4}-/);
  venue.stored.update({ event, booth: {} });
  try {
    expect(homeAddress() ?? 'http').toMatch(/^http/);
    expect(currentTournament.current).toBeUndefined();
  } finally {
    venue.stored.update(venue.stored.defaults);
  }
}

/** The importer is a worker, whose result has to be copied to the page. */
async function bring(text, via) {
  const self = { deviceId: 'fuzz', name: '', now: EVENT.createdAt };
  const job = { file: new Blob([text]), via, self, hasPin: true };
  return structuredClone(await importFile(job, () => {}));
}

/** With `held`, the device has that backup already, and `text` comes as codes. */
async function importAndUse(text, held?) {
  disconnect();
  globalThis.indexedDB = new IDBFactory();
  if (held) await bring(held, 'file');
  const { addedRuns, eventId } = await bring(text, held ? 'codes' : 'file');
  for (const { name } of await readRunsWhere(() => true)) expectName(name);
  const runs = await readRunsWhere((run) => run.eventId === eventId);
  expect(runs.filter(hasResult)).toHaveLength(addedRuns);

  const state = await withDatabase(({ logs }) => logs.get(eventId));
  if (!state) return;
  const { tournament, event } = state.facts;
  if (event) useEvent(eventOf(state.facts, NO_PICTURES));
  for (const prize of prizesAt(event?.settings))
    expect(reviewPrize(state, runs, prize, 0).board.length).toBeLessThanOrEqual(addedRuns);
  if (!tournament) return;
  const matches = bracketOf(tournament);
  expect(readyMatches(matches).length).toBeLessThan(tournament.players.length);
  expect(stillIn(tournament, matches).length).toBeLessThanOrEqual(MAX_PLAYERS);
}

/**
 * One row for each parser:
 * - `inputs`: spoilt samples, of which the unit tests try `cases`;
 * - `extremes`: makers of huge inputs, by name. Each is given a size of at most `largest`;
 * - `read`: parses one, and checks or uses the result. It gets whatever `start` resolved to;
 * - `refusal`: the only class of error that `read` may throw.
 */
export const PARSERS = [
  {
    name: 'replay',
    cases: 600,
    inputs: fc.oneof(resealed, resealed, resealed, mutatedText(REPLAYS)),
    largest: TYPED,
    extremes: {
      ...longRuns('Th', ['A', '_']),
      'the most rounds, each of the most ticks': () => replayOf(255, 0, 'survival'),
      'the most actions': () => replayOf(5, 8191, 'arcade')
    },
    refusal: AppError,
    read: (text) => expect(encodeReplay(verifyReplay(text))).toBe(text)
  },
  {
    name: 'Showdown replay',
    cases: 300,
    inputs: fc.oneof(
      { arbitrary: resealedFrom(SHOWDOWNS), weight: 5 },
      { arbitrary: mutatedText(SHOWDOWNS), weight: 1 }
    ),
    largest: TYPED,
    extremes: Object.fromEntries(
      RIVALS.map((rival) => [
        `the most rounds, each of the most ticks, against the ${rival}`,
        () => replayOf(254, 0, 'showdown', rival)
      ])
    ),
    refusal: AppError,
    read(text) {
      const game = verifyReplay(text);
      expect(encodeReplay(game)).toBe(text);
      expect(factsOf(game).score).toBeGreaterThanOrEqual(0);
    }
  },
  {
    name: 'watch link',
    cases: 300,
    inputs: fc.oneof(
      mutatedText([`Beat me: (${WATCH}${linkFragment(REPLAYS[0], 'Zoë')}).`, REPLAYS[1]]),
      mutatedText(['Zo%C3%AB', 'Sam']).map((name) => `${WATCH}${REPLAYS[0]}&name=${name}`),
      resealed.map((replay) => WATCH + replay)
    ),
    largest: 4 * 2 ** 20,
    extremes: {
      ...longRuns('', ['/watch', 'a ', '#']),
      ...longRuns(`${WATCH}Th`, ['.', '&'], 'x'),
      ...longRuns(`${REPLAYS[0]}&name=a`, ['\u0301\u0316', '%20', 'a'])
    },
    refusal: AppError,
    read(text) {
      const { game, replay, name } = readSharedRun(text, ['rival']);
      expect(encodeReplay(game)).toBe(replay);
      expectName(name);
    }
  },
  {
    name: 'practice link',
    cases: 500,
    inputs: mutatedText([PRACTICE]),
    largest: TYPED,
    extremes: {
      ...longRuns('?colours=0a74da-1a365d-071226-4fc3ff&event=a', ['😀', '%', '&']),
      ...longRuns(`${PRACTICE.split('hub=')[0]}hub=`, ['1.', 'a', '[', 'é.local'])
    },
    refusal: AppError,
    read(search) {
      const params = new URLSearchParams(search);
      const theme = themeInLink(params);
      if (theme) expect(theme.name).toMatch(/^\P{Cs}{1,40}$/u);
      if (theme) expect(Object.values(theme.colours).join('')).toMatch(/^(#[\da-f]{6}){4}$/i);
      if (!params.get('hub')) return;
      const address = hubAddressFrom(params.get('hub'), 'https:');
      expect(new URL(address).href).toBe(address);
    }
  },
  {
    name: 'QR parts',
    cases: 300,
    inputs: fc.oneof(
      mutatedText([partsOf(deflated(JSON.stringify(PACK)), 120)]),
      mutatedBytes([deflated(JSON.stringify(PACK))]).map((bytes) => partsOf(bytes))
    ),
    largest: TYPED,
    extremes: {
      ...longRuns('THRIFTY/1/A/0/1/', ['A', '!', '/', 'THRIFTY/1/'], 'A'),
      // Deflate packs zeros about a thousand to one, and base32 adds three fifths.
      'a deflate bomb': (size) => partsOf(deflated(Buffer.alloc(size * 500)), size)
    },
    refusal: [AppError, Error],
    read: (typed) => expect(unpack(typed).length).toBeLessThan(4 * 2 ** 20)
  },
  {
    name: 'QR stream',
    cases: 300,
    inputs: fc.oneof(
      mutatedText([streamOf(deflated(JSON.stringify(HAND_OVER.sent)))]),
      mutatedBytes([deflated(JSON.stringify(HAND_OVER.sent))]).map((bytes) => streamOf(bytes))
    ),
    largest: TYPED,
    extremes: {
      ...longRuns('THRIFTY/2/A/0/1/', ['A', '/', 'THRIFTY/2/'], 'A/A'),
      'a deflate bomb': (size) => streamOf(deflated(Buffer.alloc(size * 200))),
      'the most parts, all of them mixed': (size) =>
        streamOf(new Uint8Array(16_000), { each: 1, from: 16_000, count: size / 1000 })
    },
    refusal: [AppError, Error],
    read: (typed) => expect(unpack(typed).length).toBeLessThan(16 * 2 ** 20)
  },
  {
    name: 'hand-over',
    cases: 80,
    inputs: fc
      .oneof(mutatedData([HAND_OVER.sent.bundle]), mutatedEntries(HAND_OVER.sent.bundle))
      .map((bundle) => JSON.stringify({ ...HAND_OVER.sent, bundle })),
    largest: 16_000_000,
    extremes: costlyFields(HAND_OVER.sent, ['entries', 'follows']),
    refusal: AppError,
    read: (text) => importAndUse(text, HAND_OVER.held)
  },
  {
    name: 'backup',
    cases: 120,
    inputs: fc.oneof(
      mutatedJson([BACKUP, FULL_BACKUP]),
      mutatedData([BACKUP.runs]).map((runs) => JSON.stringify({ ...BACKUP, runs })),
      mutatedData([FULL_BACKUP.tournament]).map((tournament) =>
        JSON.stringify({ ...FULL_BACKUP, tournament })
      )
    ),
    largest: MAX_FILE_BYTES - 100_000,
    extremes: asFiles({
      ...costlyFields(FULL_BACKUP, ['runs', 'progress']),
      'turns without end': (size) => {
        const [turn] = FULL_BACKUP.tournament.log;
        const log = Array(Math.floor(size / (JSON.stringify(turn).length + 1))).fill(turn);
        return JSON.stringify({ ...FULL_BACKUP, tournament: { players: ['A', 'B'], log } });
      }
    }),
    refusal: AppError,
    read: (text) => importAndUse(text)
  },
  {
    name: 'backup with a record',
    cases: 200,
    inputs: fc.oneof(
      mutatedJson([NEW_BACKUP]),
      mutatedEntries(NEW_BACKUP.bundle).map((bundle) => JSON.stringify({ ...NEW_BACKUP, bundle }))
    ),
    largest: MAX_FILE_BYTES - 100_000,
    extremes: asFiles(costlyFields(NEW_BACKUP, ['entries', 'heads', 'details'])),
    refusal: AppError,
    read: (text) => importAndUse(text)
  },
  {
    name: 'event pack',
    cases: 600,
    inputs: mutatedJson([PACK]),
    largest: MAX_FILE_BYTES - 100_000,
    extremes: asFiles(costlyFields(PACK, ['blockedWords', 'byName'])),
    refusal: AppError,
    read: async (text) =>
      useEvent(readEventFile((await splitEventFile(new Blob([text]))).outline).event)
  },
  {
    name: 'progress code',
    cases: 400,
    inputs: mutatedJson([PROGRESS]),
    largest: 4_000_000,
    extremes: costlyFields(PROGRESS, ['games', 'dailies']),
    refusal: AppError,
    read(text) {
      playerProgress.stored.update(NO_PROGRESS);
      expect(importProgressCode(unpack(partsOf(deflated(text), TYPED)))).toMatch(/^Progress added/);
      const { dailies, games, bests } = playerProgress.current;
      expect(longestStreak(dailies)).toBeLessThanOrEqual(Object.keys(dailies).length);
      for (const day of Object.keys(dailies)) expect(dayAfter(day, 0)).toBe(day);
      for (const { ruleset } of games)
        expect(bests[ruleset] ?? { score: 0 }).toHaveProperty('score');
    }
  },
  {
    name: 'player list',
    cases: 400,
    inputs: mutatedText([
      'Players:\n1. Ana\n2) Bo, 3. Cy\n• Zoë 👩‍👩‍👧\n50 Cent\nana',
      'Name\tScore\r\n"Lovelace, Ada"\t12\r\nA name that is far too long\t7\r\nA name that is far too wide'
    ]),
    largest: MAX_LIST_LENGTH,
    extremes: {
      ...longRuns('Ana\nB', [' ', '"', ',', 'a', '\u0301\u0316', '😀', 'Bo\n'], 'x'),
      ...longRuns('Ana\nBo\n', ['1', '\u200b', 'a'], ':'),
      'names that shorten alike': (size) =>
        Array.from({ length: size / 25 }, (_, at) => `${filled('a', 20)}${at}`).join('\n')
    },
    refusal: AppError,
    read(text) {
      const { names, notes, problem } = rostersIn(text)[0];
      for (const note of notes) expect(explain(note).length).toBeLessThan(200);
      if (problem) throw new AppError(problem);
      names.forEach(expectName);
      expect(new Set(names.map(playerKey).filter(Boolean)).size).toBe(names.length);
    }
  },
  ...CONTACT_PARSERS,
  ...SITE_PARSERS,
  ...SAVINGS_PARSERS,
  ...HUB_REQUESTS,
  ...HUB_ANSWERS
];
