import { beforeEach, expect, test, vi } from 'vitest';
import { prizesAt } from '$lib/thrifty/prize-rules';
import { reviewPrize } from '$lib/thrifty/record/closing';
import { draft } from '$lib/thrifty/record/kinds';
import { eventWith, prizeWith } from '$tests/support/events';
import { dumpDatabase } from '$tests/support/raw-database';
import { botRecord } from '$tests/support/records';
import { fillAt, newStorage } from '$tests/support/storage';

const event = eventWith({ prize: prizeWith({ places: 1 }) });
const [prize] = prizesAt(event.settings);
const [low, high] = ['still', 'expert'].map((bot) =>
  botRecord(bot, 1, { name: bot, eventId: event.id, venue: 'booth', deviceId: '' })
);
let app;

async function load() {
  vi.resetModules();
  app = {
    ...(await import('$lib/booth/backup/export')),
    ...(await import('$lib/booth/events/manage')),
    ...(await import('$lib/thrifty/record/lead-actions')),
    ...(await import('./current-record.svelte')),
    ...(await import('./record')),
    ...(await import('./run-saver'))
  };
}

beforeEach(async () => {
  await newStorage();
  await load();
  await app.startEvent(event);
  await app.runSaver.save(low);
});

const factsNow = () => app.inRecord(async ({ state }) => state.facts);

/** As the closing dialog does it. */
async function close() {
  await app.record.settle();
  await app.inRecord(async (log) => {
    const agreedTo = app.summaryOf(reviewPrize(log.state, await log.runs(), prize, 0));
    await app.closePrize(log, { prize: prize.id, agreedTo, isDeviceAbsent: false, seed: 1 });
  });
}

test('closing is refused while full storage keeps a run waiting, and then counts that run', async () => {
  const makeRoom = fillAt('runs');
  await app.runSaver.save(high);
  const before = await dumpDatabase('thrifty');
  await expect(close()).rejects.toThrow('prize.runsWaiting');
  expect(await dumpDatabase('thrifty')).toBe(before);
  makeRoom();
  await close();
  expect((await factsNow()).results[prize.id].winners).toEqual([high.run.id]);
});

test.each(['entries', 'logs'])(
  'a closing that fills storage at %s changes nothing',
  async (table) => {
    const before = await dumpDatabase('thrifty');
    fillAt(table);
    await expect(close()).rejects.toThrow('Full');
    expect(await dumpDatabase('thrifty')).toBe(before);
    await app.record.refresh();
    expect(JSON.parse(localStorage.getItem('thrifty.venue.1')).event.result).toBeNull();
  }
);

test('an edit waits in the outbox, is stored once, and never replaces a later one', async () => {
  const rename = (name) => app.record.edit([draft('settings', { settings: { name } })]);
  const outbox = () => Object.entries(localStorage).filter(([key]) => key.includes('edits.'));
  const makeRoom = fillAt('entries');
  await rename('First');
  const [[key, waiting]] = outbox();
  makeRoom();
  await rename('Second');
  expect(outbox()).toEqual([]);

  // As if the page had been closed between the commit and clearing the outbox.
  localStorage.setItem(key, waiting);
  const before = await dumpDatabase('thrifty');
  await load();
  await app.record.edits.recover();
  expect(outbox()).toEqual([]);
  expect(await dumpDatabase('thrifty')).toBe(before);
  expect((await factsNow()).event.settings.name).toBe('Second');
});

test('a backup holds a waiting run once, and its contact only if that is sealed', async () => {
  const details = { contact: 'expert@example.org', consent: 'Yes', ageGroup: '' };
  const makeRoom = fillAt('runs');
  await app.runSaver.save({ ...high, run: { ...high.run, name: '' } });
  await app.runSaver.save({ ...high, details });
  expect((await app.backupOf(event.id)).text).not.toContain('expert@');
  const sealed = { to: '0123abcd', sealed: 'AAAA' };
  await app.runSaver.save({ ...high, details: sealed });
  expect(JSON.parse((await app.backupOf(event.id)).text)).toMatchObject({
    runs: [{ id: high.run.id, name: 'expert', details: sealed }]
  });
  makeRoom();
  await app.runSaver.recover();
});

test('a refusal does not cut off other work on the database', async () => {
  const { withDatabase } = await import('./database');
  const reading = withDatabase(async ({ runs }) => {
    await app.record.settle();
    await app.inRecord((log) => app.closePrize(log, { agreedTo: '' })).catch(() => undefined);
    return runs.count();
  });
  expect(await reading).toBe(1);
});
