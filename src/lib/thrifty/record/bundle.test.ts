import { describe, expect, test } from 'vitest';
import { DAY, Device, startEvent } from '$tests/support/event-devices';
import { bundleFor, NOTHING } from './bundle';
import { prizesOver, write } from './device-log';
import { draft } from './kinds';
import { appoint } from './lead-actions';

const idsOn = (holder) => holder.runs.map(({ id }) => id).sort();

function edited(text, change) {
  const file = JSON.parse(text);
  change(file, file.bundle);
  return JSON.stringify(file);
}

describe('bad input', () => {
  const changing = (change) => (text) => edited(text, change);

  test.each([
    ['is cut', 'file.cut', (text) => text.slice(0, -40)],
    ['is empty', 'file.empty', () => ''],
    ['is from another app', 'file.notThrifty', () => '{"entries":[]}'],
    ['is newer', 'file.newer', changing((file) => file.version++)],
    [
      'has newer rules',
      'file.newer',
      changing((_, { entries, from }) =>
        Object.assign(
          entries.findLast(({ writer }) => writer === from),
          {
            kind: 'settings',
            data: { settings: { rulesVersion: 999 } }
          }
        )
      )
    ],
    [
      'has a stamp in words',
      'file.damaged',
      changing((_, { entries }) => (entries[0].stamp = 'x'))
    ],
    ['has a gap', 'file.damaged', changing((_, { entries }) => entries.splice(-2, 1))],
    ['has entries beyond its heads', 'file.damaged', changing((_, bundle) => (bundle.heads = {}))],
    [
      'holds another event’s bundle',
      'file.damaged',
      changing((_, bundle) => (bundle.eventId = 'f'.repeat(24)))
    ]
  ])('a file that %s is refused as %s, and changes nothing', async (_, code, spoil) => {
    const { laptop, left } = await startEvent();
    await left.play('Ann', 1);
    await left.play('Bo', 2);
    const before = laptop.stored();
    await expect(laptop.take(spoil(await left.backup()))).rejects.toMatchObject({ code });
    expect(laptop.stored()).toBe(before);
  });

  test('a refused entry keeps its place and its cause, and closing names its device', async () => {
    const { laptop, left, right } = await startEvent();
    await left.play('Ann', 1);
    const honest = await left.play('Bo', 2);
    const raise = (_, { entries }) => entries.find(({ kind }) => kind === 'run').data.score++;
    await laptop.take(edited(await left.backup(), raise));
    await laptop.handOver(right);
    for (const device of [laptop, right]) {
      expect(device.log.state.heads[left.writer]).toEqual(left.log.state.heads[left.writer]);
      expect(idsOn(device)).toEqual([honest.id]);
      expect(device.facts.refused).toMatchObject([
        { writer: left.writer, kind: 'run', cause: { code: 'run.wrongScore' } }
      ]);
    }
    expect(laptop.review().warnings).toContainEqual({ code: 'refused', device: 'Left' });
  });

  test('an entry of an unknown kind is kept and passed on', async () => {
    const { hub, laptop, left, right } = await startEvent();
    const unknown = { kind: 'raffle', data: { tickets: [1, 2] } };
    await left.act((log) => write(log, [unknown]));
    await left.handOver(laptop);
    await laptop.sync(hub, true);
    await right.sync(hub);
    expect(right.entries).toContainEqual(expect.objectContaining(unknown));
    expect(right.facts.refused).toEqual([]);
  });
});

describe('a hub', () => {
  test('takes no entries that a device sends as another', async () => {
    const { hub, left, right } = await startEvent();
    const sender = { from: right.writer, madeAt: 0 };
    const bundle = await bundleFor(right.log, NOTHING, sender, { only: right.writer });
    const { secret } = left.log.state;
    for (const from of [left.writer, right.writer])
      await expect(hub.post({ bundle: { ...bundle, from }, secret })).rejects.toMatchObject({
        code: 'hub.notOwnLog'
      });
    expect(hub.entries).toEqual([]);
  });

  test('takes no closing or appointment from a device that does not lead', async () => {
    const { hub, laptop, left, right } = await startEvent();
    await laptop.sync(hub, true);
    const result = { id: 'a', closedAt: 1, closedOn: '', winners: [], drawn: null, tickets: 0 };
    const under = laptop.facts.lead.appointment;
    await left.act((log) =>
      write(log, [draft('close', { prize: 'main', under, seen: [], result })])
    );
    await right.act(appoint);
    await expect(left.sync(hub)).rejects.toMatchObject({ code: 'hub.notLead' });
    await expect(right.sync(hub)).rejects.toMatchObject({ code: 'hub.leadNeedsOrganiser' });
    expect(hub.facts).toEqual(laptop.facts);
  });

  test('that is restored from a backup is sent what it lost', async () => {
    const { hub, laptop, left } = await startEvent({ places: 1 });
    async function playAndSync(games) {
      for (const game of games) await left.play(`Player ${game}`, game);
      await left.sync(hub);
    }
    await playAndSync([0, 1]);
    const backup = hub.snapshot();
    await playAndSync([2, 3, 4, 7]);
    hub.rollBack(backup);
    await playAndSync([5]);
    await laptop.sync(hub, true);
    expect(idsOn(hub)).toHaveLength(7);
    expect(laptop.review().board[0].run.name).toBe('Player 7');
  });
});

describe('a restored device', () => {
  test('that starts from a backup file writes to a log of its own', async () => {
    const { hall, laptop, left } = await startEvent();
    const file = await left.backup();
    const before = await left.play('Ann', 1);
    await left.handOver(laptop);
    const spare = new Device(hall, 'Left');
    await spare.join(file);
    const after = await spare.play('Bo', 2);
    await spare.handOver(laptop);
    expect(idsOn(laptop)).toEqual([before.id, after.id].sort());
  });

  test('gets its lost runs and its finish back from one import of its own backup', async () => {
    const { left } = await startEvent();
    const snapshot = left.snapshot();
    const lost = await left.play('Ann', 1);
    await left.finish();
    const file = await left.backup();
    left.rollBack(snapshot);
    await left.take(file);
    expect([idsOn(left), prizesOver(left.log.state).includes('main')]).toEqual([[lost.id], true]);
  });

  test.each([0, -DAY])('loses no run that reuses a number, %i ms ahead', async (aheadMs) => {
    const { laptop, left } = await startEvent();
    left.aheadMs = aheadMs;
    await left.handOver(laptop);
    const snapshot = left.snapshot();
    const before = await left.play('Ann', 1);
    await left.handOver(laptop, 1);
    left.rollBack(snapshot);
    const after = await left.play('Bo', 2);
    await left.handOver(laptop, 6);
    expect([laptop, left].map(idsOn)).toEqual(Array(2).fill([before.id, after.id].sort()));
  });

  test('is named at closing when another device holds a different version of its log', async () => {
    const { laptop, left, right } = await startEvent();
    const snapshot = left.snapshot();
    await left.play('Ann', -1);
    await left.handOver(right);
    left.rollBack(snapshot);
    await left.play('Bo', 1);
    for (const tablet of [left, right]) {
      await tablet.finish();
      await tablet.handOver(laptop);
    }
    expect(laptop.review().warnings).toEqual([{ code: 'missing', device: 'Left' }]);
    // The two versions are not spliced together.
    expect(right.runs.map(({ name }) => name)).toEqual(['Ann']);
  });

  test('that leads does not lose the result that it had closed with', async () => {
    const { laptop, left } = await startEvent();
    const result = await laptop.close();
    const snapshot = laptop.snapshot();
    await laptop.set({ name: 'Lost' });
    await laptop.handOver(left);
    laptop.rollBack(snapshot);
    await laptop.set({ name: 'Kept' });
    await laptop.handOver(left, 6);
    expect([laptop.result, left.result]).toEqual([result, result]);
  });
});
