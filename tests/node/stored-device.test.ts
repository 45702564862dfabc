// A device as a release left it, put back through plain IndexedDB and localStorage.
import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { dumpDatabase, restoreDatabase } from '../support/raw-database';
import { fillAt, newStorage, onWrite } from '../support/storage';

const sample = (file) => JSON.parse(readFileSync(`tests/stored/${file}`, 'utf8'));
const samples = (start) => readdirSync('tests/stored').filter((file) => file.startsWith(start));
const LOCAL = sample('local-storage-v1.json');
const local = (key) => JSON.parse(LOCAL[`thrifty.${key}`]);
const EVENT = local('venue.1').event;

const DATABASES = ['thrifty', 'thrifty-booth', 'thrifty-hub'];
const rowsOf = (dump) => Object.fromEntries(dump.stores.map(({ name, rows }) => [name, rows]));

beforeEach(() => newStorage(LOCAL));

/** `change` may edit each database's rows first. */
async function restoreAll(change = () => {}) {
  const dumps = DATABASES.map((name) => sample(`database-${name}-v1.json`));
  change(...dumps.map(rowsOf));
  for (const dump of dumps) await restoreDatabase(dump);
}

async function inRecord(work, eventId = EVENT.id) {
  return (await import('$lib/thrifty/runs/record')).inRecord(work, eventId);
}
const stateNow = (eventId?) => inRecord(async ({ state }) => state, eventId);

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
    const { readBoard, readDetails, readRecords, readRunsWhere } =
      await import('$lib/thrifty/runs/store');
    const { toStoredRun } = await import('$lib/thrifty/boards/run');
    const { readStoredRun } = await import('$lib/thrifty/record/stored-run');
    const { deriveRun } = await import('$lib/thrifty/record/derive-run');
    await stateNow();
    const records = await readRecords(await readRunsWhere(() => true));
    // A claim code follows from the id.
    expect(records.map(({ run }) => run)).toMatchObject(runs);
    expect(records.map(({ run, replay }) => ({ id: run.id, replay }))).toEqual(replays);
    expect([...(await readDetails()).values()]).toEqual(details);
    for (const record of records) {
      const { id, eventId } = record.run;
      expect(record).toMatchObject(readStoredRun(toStoredRun(record)));
      const entries = await inRecord((log) => log.about([id]), eventId);
      expect(record).toMatchObject(deriveRun({ id, eventId }, entries, () => []));
    }

    const ann = runs.find(({ name }) => name === 'Ann');
    for (const period of ['day', 'week', 'all']) {
      expect(await namesOn(period, ann.endedAt, false)).toEqual(['Sam', 'Ann']);
      expect(await namesOn(period, ann.endedAt, true)).toEqual(['Sam', 'Ann', 'Ann']);
    }
    const { timeZone, dayStartsAt } = EVENT.settings;
    const query = { scope: ann, period: 'all', calendar: { timeZone, dayStartsAt }, now: 0 };
    expect((await readBoard({ ...query, limit: 1, ownRunId: ann.id })).own.place).toBe(2);
  },

  async 'database-thrifty-booth-v1.json'({ events, devices }) {
    await restoreDatabase(sample('database-thrifty-v1.json'));
    const { listEvents } = await import('$lib/booth/events/manage');
    expect((await listEvents()).reverse()).toEqual(
      events.map(({ event: { id, createdAt, settings, revisions } }) => ({
        id,
        createdAt,
        settings,
        revisions
      }))
    );
    const { facts } = await stateNow();
    expect(facts.devices.map(({ deviceId, name }) => [deviceId, name]).sort()).toEqual([
      [devices[0].id, devices[0].name],
      [local('device.1'), 'Front desk']
    ]);
    expect(facts.lead).toBeNull();
    // One run came after the last backup.
    const { countNotBackedUp } = await import('$lib/booth/backup/export');
    expect(await inRecord(countNotBackedUp)).toBeGreaterThan(0);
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

  async 'database-thrifty-riskbag-v1.json'({ records: [{ player, saved }] }) {
    const store = await openRiskBag();
    expect(store.saved).toEqual(saved);
    // The match that an earlier version left in localStorage is not put back, but its results are added.
    const history = [...player.history, ...local('riskbag.1').history];
    expect(store.player).toEqual({
      ...player,
      history: history.sort((a, b) => b.endedAt - a.endedAt)
    });
  },

  async 'database-thrifty-hub-v1.json'() {
    await restoreDatabase(sample('database-thrifty-v1.json'));
    expect((await stateNow()).hubAddress).toBe(local('hub.1').address);
  }
};

test.each(samples('database-'))('%s opens whole', async (file) => {
  const dump = sample(file);
  await restoreDatabase(dump);
  expect(JSON.parse(await dumpDatabase(dump.name))).toEqual(dump);
  await OPENERS[file](rowsOf(dump));
});

/** Risk Bag's records as a second start finds them, once the first has moved them. */
async function openRiskBag() {
  const { RiskBagStore } = await import('$lib/riskbag/client/store.svelte');
  await new RiskBagStore().open();
  expect(Object.keys(localStorage).join()).not.toMatch(/riskbag\.(match\.)?1/);
  const store = new RiskBagStore();
  await store.open();
  return store;
}

/** For each key in localStorage: what the app makes of it. */
const READERS = {
  'venue.1': async () => (await import('$lib/event/venue.svelte')).venue.stored.current,
  'preferences.1': async () => (await import('$lib/device/preferences')).preferences.current,
  'device.1': async () => (await import('$lib/device/device-id')).deviceId(),
  'device-name.1': async () => (await import('$lib/thrifty/runs/this-device')).thisDevice.current,
  'riskbag.1': async () => (await openRiskBag()).player,
  'riskbag.match.1': async () => (await openRiskBag()).saved,
  'riskbag.seat.1': async () =>
    (await import('$lib/riskbag/client/seat-credentials')).savedCredentials(),
  async 'progress.1'() {
    const { playerProgress } = await import('$lib/thrifty/ui/progress/player-progress.svelte');
    const { checkStoredProgress } = await import('$lib/thrifty/progress/stored-progress');
    return checkStoredProgress(playerProgress.current);
  },
  async 'tournament.1'() {
    const { tournament } = await import('$lib/booth/tournament/tournament.svelte');
    await (await import('$lib/thrifty/runs/current-record.svelte')).record.refresh();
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

test('a closed result, erased events and published runs survive, and the old copies go', async () => {
  const { address } = local('hub.1');
  const winners = ['9d1da11a10d748dba6743d06', '000000000000000000000001'];
  const result = { closedAt: 5, closedOn: 'Front desk', winners, drawn: winners[1], tickets: 2 };
  localStorage.setItem('thrifty.venue.1', JSON.stringify({ event: { ...EVENT, result } }));
  const publish = { address, eventId: 'none' };
  await restoreAll((_, booth, hub) => {
    booth.events.push({ id: 'erased-event', event: null });
    booth.devices.push({ eventId: EVENT.id, id: 'not an id', name: 'Edited by hand' });
    hub.runs[0] = { id: '2438e4192ab439006535d6ef', sentTo: `${address} `, revision: 1, publish };
    hub.runs[1] = { id: winners[0], sentTo: '', revision: 0, publish };
    hub.runs.pop();
  });

  expect(Object.values((await stateNow()).facts.results)).toMatchObject([result]);
  await expect(stateNow('erased-event')).rejects.toThrow('import.eventErased');
  const { duePublications } = await import('$lib/thrifty/runs/publish');
  expect(await duePublications()).toMatchObject([{ run: { name: 'Sam' } }]);
  expect(localStorage.getItem('thrifty.tournament.1')).toBeNull();
  await vi.waitFor(async () =>
    expect(await indexedDB.databases()).toMatchObject([{ name: 'thrifty' }])
  );
});

test.each(['entries', 'runs', 'logs', 'done'])(
  'an upgrade that fills storage at %s changes nothing, can be exported, and is tried again',
  async (table) => {
    await restoreAll();
    const { readRunsWhere } = await import('$lib/thrifty/runs/store');
    const runs = await readRunsWhere(() => true);
    const everything = () =>
      Promise.all([...DATABASES.map(dumpDatabase), localStorage.getItem('thrifty.tournament.1')]);
    const before = await everything();
    const makeRoom = fillAt(table);
    await expect(stateNow()).rejects.toThrow('Full');
    const { backupOf } = await import('$lib/booth/backup/export');
    const { readContacts } = await import('$lib/thrifty/contacts/read');
    expect(JSON.parse((await backupOf(EVENT.id)).text).runs).toHaveLength(5);
    expect((await readContacts(EVENT.id)).byRun.size).toBe(1);
    expect(await everything()).toEqual(before);

    makeRoom();
    expect((await stateNow()).facts.tournament.players).toHaveLength(4);
    expect(await readRunsWhere(() => true)).toMatchObject(runs);
  }
);

test('a slow upgrade goes on when a save gives up waiting for it', async () => {
  await restoreAll();
  const { giveUpWaiting } = await import('$lib/thrifty/runs/database');
  const { whenUpgraded } = await import('$lib/thrifty/runs/upgrade');
  const { createIndex } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'createIndex').mockImplementation(function (
    ...given
  ) {
    this.count().onsuccess = giveUpWaiting;
    return createIndex.apply(this, given);
  });
  onWrite('entries', giveUpWaiting);
  await whenUpgraded().finally(() => spy.mockRestore());
  expect((await stateNow()).facts.event.id).toBe(EVENT.id);
});

test('two devices that each upgrade a copy end with one of each run, and one tournament', async () => {
  async function upgraded(device) {
    await newStorage({ ...LOCAL, 'thrifty.device.1': JSON.stringify(device) });
    await restoreAll();
    return (await (await import('$lib/booth/backup/export')).backupOf(EVENT.id)).text;
  }
  const file = new Blob([await upgraded('dddddddddddddddddddddddd')]);
  await upgraded(local('device.1'));
  const [runs, { facts }] = [await inRecord((log) => log.runs()), await stateNow()];

  const { importFile } = await import('$lib/booth/backup/import');
  const self = (await import('$lib/thrifty/runs/this-device')).selfNow();
  expect(await importFile({ file, via: 'file', self }, () => {})).toMatchObject({ addedRuns: 0 });
  expect(await inRecord((log) => log.runs())).toEqual(runs);
  const after = (await stateNow()).facts;
  expect(after.tournament).toEqual(facts.tournament);
  expect(after.devices).toHaveLength(2);
});
