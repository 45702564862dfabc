import { describe, expect, test } from 'vitest';
import { DAY, GAMES, startEvent } from '$tests/support/event-devices';
import { playerFor, write } from './device-log';
import { draft } from './kinds';
import { editPlayer, editRun, erasePlayer, eraseRuns } from './moderation';

const namesOn = (device) => device.review().board.map(({ run }) => run.name);

describe('edits', () => {
  test('renaming a player’s best run renames the player, who keeps one place', async () => {
    const { laptop, left } = await startEvent();
    await left.play('Sam', -2);
    const best = await left.play('Sam', -1);
    await left.handOver(laptop);
    await left.play('Sam', 1);
    await laptop.act((log) => editPlayer(log, best, { name: 'Samira' }));
    await left.handOver(laptop);
    expect([laptop, left].map(namesOn)).toEqual([['Samira'], ['Samira']]);
  });

  test('hiding a counted attempt does not give it back', async () => {
    const { laptop } = await startEvent({ attempts: 1 });
    const first = await laptop.play('Sam', 1);
    await laptop.act((log) => editRun(log, first, { hidden: true }));
    await laptop.play('Sam', -1);
    expect(namesOn(laptop)).toEqual([]);
  });

  test('one later edit replaces two earlier ones, on a clock that is a day behind', async () => {
    const { laptop, left } = await startEvent();
    const run = await left.play('Sam', 1);
    for (const name of ['One', 'Two']) await left.act((log) => editRun(log, run, { name }));
    await left.handOver(laptop);
    laptop.aheadMs = -DAY;
    await laptop.act((log) => editRun(log, run, { name: 'Three' }));
    await left.handOver(laptop);
    expect([laptop, left].map(namesOn)).toEqual([['Three'], ['Three']]);
  });

  test('a rename on one device and a hide on another both hold, and a restore beats the hide', async () => {
    const { left, right } = await startEvent();
    const run = await left.play('Sam', 1);
    await left.handOver(right);
    await left.act((log) => editRun(log, run, { name: 'Ann' }));
    await right.act((log) => editRun(log, run, { hidden: true }));
    await left.handOver(right);
    expect(left.runs).toMatchObject([{ name: 'Ann', hidden: true }]);
    await right.act((log) => editRun(log, run, { hidden: false }));
    await left.handOver(right);
    expect(left.runs).toMatchObject([{ name: 'Ann', hidden: false }]);
  });

  test('many edits to one setting undo no edit to another', async () => {
    const { left, right } = await startEvent();
    await right.set({ blockedWords: ['acme'] }, { title: 'Gear', tagline: 'Other' });
    for (const tagline of ['H', 'Ha', 'Hall']) await left.set({}, { tagline });
    await left.handOver(right);
    expect(left.facts.event.settings).toMatchObject({
      blockedWords: ['acme'],
      brand: { title: 'Gear', tagline: 'Hall' }
    });
    expect(right.facts.event).toEqual(left.facts.event);
  });
});

describe('erasure', () => {
  const beginTournament = (about, names) => async (log) => {
    const drafts = [draft('tournament', { size: names.length }, { about })];
    for (const [seat, name] of names.entries())
      drafts.push(draft('seat', { seat, name }, { about, player: await playerFor(log, name) }));
    await write(log, drafts);
  };
  const OTHERS = ['Bo', 'Cy', 'Di'];

  test('it wins over any edit, and no backup, code or hub brings anything back', async () => {
    const { hub, laptop, left } = await startEvent();
    const run = await left.play('Annika', -1);
    await left.sync(hub);
    const file = await left.backup();
    await laptop.take(file);
    await laptop.act((log) => erasePlayer(log, 'ANNIKA'));
    await left.act((log) => editPlayer(log, run, { name: 'Annika B' }));
    await left.play('Annika B', -1);

    await laptop.take(file);
    await left.handOver(laptop);
    await laptop.sync(hub, true);
    for (const holder of [laptop, left, hub]) {
      expect(holder.runs.map(({ erased }) => erased)).toEqual([true, true]);
      for (const trace of ['Annika', GAMES.at(-1).replay, `"score":${run.score}`])
        expect(holder.stored()).not.toContain(trace);
    }
  });

  test('an erased player leaves the tournament, also one that another has replaced', async () => {
    const { laptop, left } = await startEvent();
    await left.act(beginTournament('first', ['Annika', ...OTHERS]));
    await laptop.act(beginTournament('second', ['Annika', ...OTHERS]));
    await left.handOver(laptop);
    await laptop.act((log) => erasePlayer(log, 'Annika'));
    expect(laptop.facts.tournament.players).toEqual(['', ...OTHERS]);
    expect(laptop.stored()).not.toContain('Annika');
  });

  test('an ended tournament does not return with a backup', async () => {
    const { laptop, left } = await startEvent();
    await left.act(beginTournament('cup', ['Annika', ...OTHERS]));
    const file = await left.backup();
    await laptop.take(file);
    await laptop.act((log) => write(log, [draft('end', {}, { about: 'cup' })]));
    await laptop.take(file);
    await left.handOver(laptop);
    expect([laptop.facts.tournament, left.facts.tournament]).toEqual([null, null]);
  });

  test('a run that was given to someone else stays', async () => {
    const { laptop } = await startEvent();
    const run = await laptop.play('Annika', 1);
    await laptop.play('Annika', 2);
    await laptop.act((log) => editRun(log, run, { name: 'Bo' }));
    await laptop.act((log) => erasePlayer(log, 'Annika'));
    expect(namesOn(laptop)).toEqual(['Bo']);
    expect(laptop.stored()).not.toContain('Annika');
  });

  test('it reaches a run on a device that has not heard whose the run is', async () => {
    const { hub, laptop, left, right } = await startEvent();
    const run = await left.play('', 1);
    await left.sync(hub);
    await left.handOver(right);
    await right.act((log) => editRun(log, run, { name: 'Annika' }));
    await right.handOver(laptop);
    await laptop.act((log) => erasePlayer(log, 'Annika'));
    await laptop.sync(hub);
    expect(hub.runs).toMatchObject([{ erased: true }]);
  });

  test.each([
    ['hiding its run', (log, run) => editRun(log, run, { hidden: true })],
    ['hiding its player', (log, run) => editPlayer(log, run, { hidden: true })],
    ['renaming its run', (log, run) => editRun(log, run, { name: 'Polite' })],
    ['renaming its player', (log, run) => editPlayer(log, run, { name: 'Polite' })]
  ])('a name does not show when the blank of %s arrives before the erasure', async (_, change) => {
    const { hub, laptop, left } = await startEvent();
    const run = await left.play('Rude', 1);
    await left.sync(hub);
    await left.act((log) => change(log, run));
    await left.handOver(laptop);
    await laptop.act((log) => erasePlayer(log, laptop.runs[0].name));
    await left.handOver(laptop);
    await left.sync(hub);
    expect(hub.runs.map(({ hidden, erased }) => hidden || erased)).toEqual([true]);
  });

  test('erasing one run leaves the player’s others', async () => {
    const { laptop } = await startEvent();
    const [kept, best] = [await laptop.play('Sam', 1), await laptop.play('Sam', -1)];
    await laptop.act((log) => eraseRuns(log, [best.id]));
    expect(laptop.review().board).toEqual([{ place: 1, run: kept }]);
  });
});
