// A device as a release left it, put back through plain IndexedDB and localStorage. The app reads
// its settings as it loads, so it is imported only afterwards.
import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { dumpDatabase, restoreDatabase } from '../support/raw-database';

const sample = (file) => JSON.parse(readFileSync(`tests/stored/${file}`, 'utf8'));
const samples = (start) => readdirSync('tests/stored').filter((file) => file.startsWith(start));
const LOCAL = sample('local-storage-v1.json');
const local = (key) => JSON.parse(LOCAL[`thrifty.${key}`]);
const EVENT = local('venue.1').event;

beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal('indexedDB', new IDBFactory());
  // Dexie keeps the factory that it first saw.
  (await import('dexie')).Dexie.dependencies.indexedDB = indexedDB;
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => Reflect.deleteProperty(items, key)
  });
  vi.stubGlobal('localStorage', Object.assign(items, LOCAL));
});

async function namesOn(period, now, everyRun) {
  const { readBoard } = await import('$lib/thrifty/runs/store');
  const { timeZone, dayStartsAt } = EVENT.settings;
  const scope = { eventId: EVENT.id, ruleset: 'v1-classic', origin: 'fresh' };
  const calendar = { timeZone, dayStartsAt };
  const { rows } = await readBoard({ scope, period, everyRun, calendar, now, limit: 100 });
  return rows.map(({ run }) => run.name);
}

/** For each database sample: reads it all through the app. Each gets the sample's rows, by store. */
const OPENERS = {
  async 'database-thrifty-v1.json'({ runs, replays, details }) {
    const { readBoard, readRecords, readRunsWhere } = await import('$lib/thrifty/runs/store');
    const { toStoredRun } = await import('$lib/thrifty/boards/run');
    const { checkStoredRun } = await import('$lib/thrifty/boards/stored-run');
    const records = await readRecords(await readRunsWhere(() => true));
    expect(records.map(({ run }) => run)).toMatchObject(runs);
    expect(records.map(({ run, replay }) => ({ id: run.id, replay }))).toEqual(replays);
    expect(
      records.flatMap(({ run, details }) => (details ? { id: run.id, ...details } : []))
    ).toMatchObject(details);
    expect(records.map((record) => checkStoredRun(toStoredRun(record, true)))).toEqual(records);

    const ann = runs.find(({ name }) => name === 'Ann');
    for (const period of ['day', 'week', 'all']) {
      expect(await namesOn(period, ann.endedAt, false)).toEqual(['Sam', 'Ann']);
      expect(await namesOn(period, ann.endedAt, true)).toEqual(['Sam', 'Ann', 'Ann']);
    }
    const { timeZone, dayStartsAt } = EVENT.settings;
    const query = { scope: ann, period: 'all', calendar: { timeZone, dayStartsAt }, now: 0 };
    expect((await readBoard({ ...query, limit: 1, ownRunId: ann.id })).own.place).toBe(2);
  },

  async 'database-thrifty-booth-v1.json'({ events, devices, sent }) {
    const { withBoothDatabase } = await import('$lib/booth/events/database');
    const { listEvents } = await import('$lib/booth/events/manage');
    const { parseEvent } = await import('$lib/event/schema');
    const listed = await listEvents();
    expect(listed.events.map(parseEvent).reverse()).toMatchObject(events.map(({ event }) => event));
    const rowsOf = (table) =>
      withBoothDatabase((archive) => archive[table].where({ eventId: EVENT.id }).toArray());
    expect(await rowsOf('devices')).toMatchObject(devices);
    expect(await rowsOf('sent')).toMatchObject(sent);
  },

  async 'database-thrifty-quest-v1.json'({ profiles, demo, own }) {
    const { questStoreOf } = await import('$lib/quest/store/database');
    const { accountsOf } = await import('$lib/quest/bank/ledger');
    const quests = [await questStoreOf('demo').read(), await questStoreOf('own').read()];
    expect(quests).toMatchObject([
      { profile: profiles[0], ledger: demo },
      { profile: profiles[1], ledger: own }
    ]);
    expect(quests.map(({ ledger }) => accountsOf(ledger).total)).toEqual([105_02, 1_231_89]);
  },

  async 'database-thrifty-hub-v1.json'({ runs, events }) {
    await restoreDatabase(sample('database-thrifty-v1.json'));
    const { withNotes } = await import('$lib/thrifty/runs/sync-notes');
    const { trackEvent, pendingUploads } = await import('$lib/thrifty/runs/publish');
    await trackEvent(EVENT.id);
    expect(await withNotes((notes) => notes.runs.toArray())).toMatchObject(runs);
    expect(await withNotes((notes) => notes.events.toArray())).toMatchObject(events);
    expect(await pendingUploads()).toEqual([]);
    await withNotes((notes) => notes.runs.delete(runs[0].id));
    expect(await pendingUploads()).toMatchObject([{ run: { id: runs[0].id } }]);
  }
};

test.each(samples('database-'))('%s opens whole', async (file) => {
  const dump = sample(file);
  await restoreDatabase(dump);
  expect(JSON.parse(await dumpDatabase(dump.name))).toEqual(dump);
  await OPENERS[file](Object.fromEntries(dump.stores.map(({ name, rows }) => [name, rows])));
});

/** For each key in localStorage: what the app makes of it. */
const READERS = {
  'venue.1': async () => (await import('$lib/event/venue.svelte')).venue.stored.current,
  'preferences.1': async () => (await import('$lib/device/preferences')).preferences.current,
  'device.1': async () => (await import('$lib/device/identity')).deviceId(),
  'device-name.1': async () => (await import('$lib/thrifty/runs/this-device')).thisDevice.current,
  'riskbag.1': async () => (await import('$lib/riskbag/client/storage')).playerData.current,
  'riskbag.match.1': async () => (await import('$lib/riskbag/client/storage')).savedMatch(),
  'riskbag.seat.1': async () =>
    (await import('$lib/riskbag/client/seat-credentials')).savedCredentials(),
  async 'progress.1'() {
    const { playerProgress } = await import('$lib/thrifty/ui/progress/player-progress.svelte');
    const { checkStoredProgress } = await import('$lib/thrifty/progress/stored-progress');
    return checkStoredProgress(playerProgress.current);
  },
  async 'tournament.1'() {
    const { tournament } = await import('$lib/booth/tournament/tournament.svelte');
    expect(tournament.matches[1].sides).toEqual([0, 1]);
    return { byEvent: { [EVENT.id]: tournament.current } };
  },
  async 'hub.1'() {
    const { address, credentials: pass, stored } = (await import('$lib/net/hub.svelte')).hub;
    return { address, pass, visiting: stored.current.visiting };
  },
  async 'hub-boards.1'() {
    const { seenBoards } = await import('$lib/thrifty/ui/hub/remote-board.svelte');
    const { HubBoard } = await import('$lib/thrifty/boards/hub-board');
    const { seen } = seenBoards.current;
    return { seen: seen.map((one) => ({ ...one, board: v.parse(HubBoard, one.board) })) };
  },
  async 'lock.1'() {
    const { lock } = await import('$lib/booth/kiosk/lock.svelte');
    expect([lock.open('1111', 0), lock.open('2468', 0)]).toEqual([false, true]);
    return lock.stored.current;
  }
};

const keys = Object.keys(LOCAL).map((key) => key.slice('thrifty.'.length));

test.each(keys.filter((key) => !key.startsWith('outbox.')))('%s opens whole', async (key) =>
  expect({ value: await READERS[key]() }).toMatchObject({ value: local(key) })
);

test('the run in the stored outbox reaches the stored database, once and with its name', async () => {
  await restoreDatabase(sample('database-thrifty-v1.json'));
  const { runSaver } = await import('$lib/thrifty/runs/run-saver');
  const { readRecords, readRunsWhere } = await import('$lib/thrifty/runs/store');
  await runSaver.recover();
  const named = local(keys.find((key) => /^outbox\..+\.1$/.test(key)));
  const stored = await readRecords(await readRunsWhere(({ id }) => id === named.run.id));
  expect(stored).toMatchObject([named]);
  expect(await namesOn('all', 0, false)).toEqual(['Sam', 'Ann', 'Late']);
  expect(Object.keys(localStorage).join()).not.toContain('outbox');
});
