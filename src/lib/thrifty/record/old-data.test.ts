import fc from 'fast-check';
import { expect, test } from 'vitest';
import { claimCode } from '$lib/thrifty/boards/prize';
import { edited, erased } from '$lib/thrifty/boards/run';
import { DAY, Device, eventWithPrize, Hall, oldBackup } from '$tests/support/event-devices';
import { isLead, write } from './device-log';
import { draft } from './kinds';
import { editPlayer, editRun, erasePlayer } from './moderation';

const event = eventWithPrize();
const hall = new Hall();
const played = new Device(hall, 'Old').newRecord('Sam', 1, { startedAt: undefined });

const copyWith = (...edits) => ({
  ...played,
  run: edits.reduce((run, [field, value]) => edited(run, field, value), played.run)
});

async function upgraded(name, old) {
  const device = new Device(hall, name);
  await device.upgrade({ event, ...old });
  return device;
}

test('two devices that upgrade their own copies end with one run, as it was', async () => {
  const [left, right] = await Promise.all(
    ['Left', 'Right'].map((name) => upgraded(name, { records: [played] }))
  );
  await left.handOver(right);
  const { id, score, name, endedAt } = played.run;
  expect(left.runs).toMatchObject([{ id, score, name, endedAt }]);
  expect(claimCode(left.runs[0])).toBe(claimCode(played.run));
  expect(right.runs).toEqual(left.runs);
});

/** Version 1's rule: an erasure wins, then the most edited value, then the one that sorts last. */
function asVersion1Merged(copies) {
  if (copies.some(({ run }) => run.erased)) return { erased: true, name: '' };
  const winner = (field) =>
    copies
      .map(({ run }) => [run.revisions[field], JSON.stringify(run[field])])
      .sort(([count, text], [other, otherText]) => other - count || (text < otherText ? 1 : -1))[0];
  const fields = ['name', 'hidden', 'staff'].map((field) => [field, JSON.parse(winner(field)[1])]);
  return { erased: false, ...Object.fromEntries(fields) };
}

test('old copies rank as they did, in any order, and importing again changes nothing', async () => {
  const edit = fc.oneof(
    fc.tuple(fc.constant('name'), fc.constantFrom('Ann', 'Bo', '')),
    fc.tuple(fc.constantFrom('hidden', 'staff'), fc.boolean())
  );
  const copy = fc.oneof(
    { weight: 8, arbitrary: fc.array(edit).map((edits) => copyWith(...edits)) },
    { weight: 1, arbitrary: fc.constant(erased(played.run)) }
  );
  const fileOf = (record) => oldBackup({ event, records: [record] });
  const property = fc.asyncProperty(copy, copy, copy, async (a, b, c) => {
    const importer = await upgraded('Importer', { records: [c] });
    for (const record of [b, a]) await importer.take(fileOf(record));
    const before = importer.stored();
    await importer.take(fileOf(b));
    expect(importer.stored()).toBe(before);

    const left = await upgraded('Left', { records: [a] });
    for (const record of [b, c])
      await left.handOver(await upgraded('Right', { records: [record] }));
    expect(left.runs).toMatchObject([asVersion1Merged([a, b, c])]);
    expect(importer.runs).toEqual(left.runs);
  });
  await fc.assert(property);
});

test.each([
  ['run', editRun, { name: 'New' }],
  ['player', editPlayer, { name: 'New' }],
  ['player', editPlayer, { hidden: true }]
])('one new edit to a %s outranks two old edits on a tablet (%#)', async (_, edit, changes) => {
  const twice = copyWith(['name', 'One'], ['name', 'Two'], ['hidden', true], ['hidden', false]);
  const laptop = await upgraded('Laptop', { records: [played] });
  laptop.aheadMs = -DAY;
  await laptop.act((log) => edit(log, laptop.runs[0], changes));
  const tablet = await upgraded('Tablet', { records: [twice] });
  await tablet.handOver(laptop);
  expect([laptop.runs, tablet.runs]).toMatchObject([[changes], [changes]]);
});

test('old settings and pictures merge apart, and below a new edit', async () => {
  const pictures = { revision: 1, byName: { logo: 'data:image/png;base64,AAAA' } };
  const settings = { ...event.settings, name: 'Renamed', idleSeconds: 99 };
  const revisions = { name: 7, idleSeconds: 1 };
  const left = await upgraded('Left', { event: { ...event, pictures } });
  await left.set({ name: 'New' });
  const right = await upgraded('Right', { event: { ...event, settings, revisions } });
  await left.handOver(right);
  for (const { facts, log } of [left, right]) {
    expect(facts.event.settings).toMatchObject({ name: 'New', idleSeconds: 99 });
    expect(log.pictures).toEqual(pictures);
  }
});

test('product links outlast a copy from an app that does not know them', async () => {
  const productLinks = { etf: 'https://bank.example/' };
  const device = await upgraded('Laptop', {});
  await device.set({}, { productLinks });
  await device.take(oldBackup({ event: { ...event, revisions: device.facts.event.revisions } }));
  expect(device.facts.event.settings.brand.productLinks).toEqual(productLinks);
});

test('a closed result keeps its winners, and only a lone device leads by itself', async () => {
  const winners = [played.run.id];
  const result = { closedAt: 5, closedOn: 'Laptop', winners, drawn: winners[0], tickets: 1 };
  const laptop = await upgraded('Laptop', { event: { ...event, result }, records: [played] });
  expect(isLead(laptop.log.state)).toBe(true);
  const tablet = await upgraded('Tablet', {});
  await tablet.handOver(laptop);
  for (const device of [laptop, tablet]) {
    expect(device.result).toMatchObject(result);
    expect(isLead(device.log.state)).toBe(false);
  }
});

const tournament = { players: ['Sam', 'Bo', 'Cy', 'Di'], log: [] };

test('an old backup does not bring an erased player back, in a run or in its tournament', async () => {
  const laptop = await upgraded('Laptop', { records: [played] });
  await laptop.act((log) => erasePlayer(log, 'Sam'));
  await laptop.take(oldBackup({ event, records: [played], tournament }));
  expect(laptop.facts.tournament.players).toEqual(['', 'Bo', 'Cy', 'Di']);
  expect(laptop.stored()).not.toContain('Sam');
  expect(laptop.stored()).not.toContain(played.replay);
});

test('an old backup does not bring an ended tournament back', async () => {
  const laptop = await upgraded('Laptop', { tournament });
  await laptop.act((log) => write(log, [draft('end', {}, { about: laptop.facts.tournament.id })]));
  await laptop.take(oldBackup({ event, tournament }));
  expect(laptop.facts.tournament).toBeNull();
});
