import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import * as bundle from '$lib/thrifty/record/bundle';
import * as deletion from '$lib/thrifty/record/contact-deletion';
import * as devices from '$lib/thrifty/record/derive-devices';
import * as erasure from '$lib/thrifty/record/erasure';
import * as kinds from '$lib/thrifty/record/kinds';
import * as log from '$lib/thrifty/record/log';
import * as standing from '$lib/thrifty/record/standing';
import { PROMISES } from '$tests/model/promises';
import { runScenario } from '$tests/model/scenario';
import { SqliteHub } from '$tests/model/sqlite-hub';
import { StorageFull } from '$tests/support/event-devices';
import { folder } from '$tests/support/hub-fixtures';

// Half of the time would go on playing the same few replays again. The benchmark does play them.
vi.mock('$lib/thrifty/rules/replay/verify', async (original) => {
  const real = await original();
  const games = new Map();
  const verifyReplay = (replay) =>
    games.get(replay) ?? games.set(replay, real.verifyReplay(replay)).get(replay);
  return { ...real, verifyReplay };
});

const seedsFrom = (first, count) => Array.from({ length: count }, (_, at) => first + at);

// In 1181, a restored device first hears of its longer log from a code that has only heads.
test.each([...seedsFrom(1, 60), 1181])('the six promises hold in scenario %i', async (seed) => {
  expect((await runScenario(seed)).closings).toBeGreaterThan(0);
});

test.each(seedsFrom(101, 4))('they hold in scenario %i, with a hub on SQLite', async (seed) => {
  const data = folder();
  function startHub(hall) {
    const hub = new SqliteHub(hall, data);
    onTestFinished(() => hub.stop());
    return hub.start();
  }
  expect((await runScenario(seed, startHub)).closings).toBeGreaterThan(0);
});

describe('the model names the promise that a fault breaks', () => {
  afterEach(() => vi.restoreAllMocks());

  /** Has `module[name]` go through `faulty`, which is given the real function first. */
  function wrap(module, name, faulty) {
    const real = module[name];
    vi.spyOn(module, name).mockImplementation((...given) => faulty(real, ...given));
  }

  const FAULTS = [
    {
      promise: PROMISES.right,
      fault: 'closing takes each device that it has heard from as finished',
      inject: () =>
        wrap(
          devices,
          'hasFinished',
          (real, device, prize) => !!device?.isWelcomed || real(device, prize)
        )
    },
    {
      promise: PROMISES.right,
      fault: 'the lead forgets who holds another prize',
      inject: () => wrap(standing, 'otherHolders', () => [])
    },
    {
      promise: PROMISES.quiet,
      fault: 'a finish is never recognised',
      inject: () => wrap(devices, 'hasFinished', () => false)
    },
    {
      promise: PROMISES.order,
      fault: 'tournaments are read in the order in which they arrived',
      inject: () =>
        wrap(kinds, 'entriesOf', (real, kind, entries) =>
          kind === 'tournament' ? entries.flatMap((one) => real(kind, [one])) : real(kind, entries)
        )
    },
    {
      promise: PROMISES.later,
      fault: 'edits go by the device’s clock alone',
      // With this fault, a device in scenario 10 writes to the hub for ever.
      firstSeed: 11,
      inject: () =>
        wrap(log, 'append', (real, target, writer, drafts, now) => {
          if (drafts[0]?.kind !== 'lead') target.state.clock = 0;
          return real(target, writer, drafts, now);
        })
    },
    {
      promise: PROMISES.erased,
      fault: 'an erasure leaves names in the log',
      inject: () =>
        wrap(erasure, 'blanked', (real, entry, erased) =>
          entry.kind === 'name' ? entry : real(entry, erased)
        )
    },
    {
      promise: PROMISES.erased,
      fault: 'a deletion of contacts does not reach the other devices',
      inject: () => wrap(deletion, 'isDeletionAgreed', () => false)
    },
    {
      promise: PROMISES.right,
      fault: 'one clock reading deletes the contacts',
      inject: () =>
        wrap(deletion, 'readClock', async (real, target, now) =>
          deletion.daysUntilDeletion(target.state, now) < 0
            ? [kinds.draft('deleteContacts', {})]
            : real(target, now)
        )
    },
    {
      promise: PROMISES.whole,
      fault: 'an import carries on when storage is full',
      firstSeed: 35,
      inject: () =>
        wrap(bundle, 'merge', (real, ...given) =>
          real(...given).catch((error) => {
            if (error instanceof StorageFull)
              return { added: 0, refused: 0, writers: new Set(), forks: [] };
            throw error;
          })
        )
    }
  ];

  async function runUntilBroken(firstSeed = 1) {
    for (const seed of seedsFrom(firstSeed, 60)) await runScenario(seed);
  }

  test.each(FAULTS)('$promise: $fault', async ({ promise, inject, firstSeed }) => {
    inject();
    await expect(runUntilBroken(firstSeed)).rejects.toMatchObject({ promise });
  });
});
