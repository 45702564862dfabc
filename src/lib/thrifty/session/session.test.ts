import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSetup } from '$lib/thrifty/rules/setup';
import { runOf } from '$tests/support/records';
import { Session } from './session';
import { runIdOf } from './state';

const PLAN = { origin: 'fresh', setup: newSetup(1) };
const GAME = { replay: 'whole', facts: { score: 61_914 }, results: [], pauses: 1 };
const CONTACT = { contact: 'sam@example.org', consent: 'Yes.', ageGroup: '' };
const settled = () => new Promise((resolve) => setTimeout(resolve));

/** A device whose storage outlives its sessions, as it does a reload. */
function newDevice({ limitsAttempts = false, taken = [] } = {}) {
  const device = {
    runs: new Map(),
    kept: new Map(),
    noted: [],
    isBusy: false,
    event: 'fair',
    now: () => 5,
    newRun: () => runOf({ eventId: device.event }),
    needsNameFirst: () => limitsAttempts,
    async saveRun({ run, details }) {
      const before = device.runs.get(run.id);
      device.runs.set(run.id, {
        ...run,
        name: before?.name || run.name,
        details: before?.details ?? details
      });
    },
    keep: (unfinished) => device.kept.set(runIdOf(unfinished), unfinished),
    forget: (id) => device.kept.delete(id),
    safeName: async (typed) => (taken.includes(typed) ? `${typed} 2` : typed),
    noteStart() {},
    noteEnding: async ({ record }) => device.noted.push(record.run.id) > 1,
    changed: (_, isBusy) => (device.isBusy = isBusy)
  };
  return device;
}

const onlyRun = ({ runs }) => (expect(runs.size).toBe(1), [...runs.values()][0]);

function atGameOver(device) {
  const session = new Session(device);
  session.play(PLAN);
  session.finish(GAME);
  session.leaveStage();
  return session;
}

function reload(device) {
  const session = new Session(device);
  for (const unfinished of device.kept.values()) session.recover(unfinished);
  return session;
}

test('a run is stored and counted as it ends, before any screen shows it', () => {
  const device = newDevice();
  const session = new Session(device);
  session.play(PLAN);
  session.finish(GAME);
  session.finish(GAME);
  expect(session.state).toMatchObject({ is: 'ended', isShown: false });
  expect(onlyRun(device)).toMatchObject({ score: 61_914, name: '', endedAt: 5 });
  expect(device.noted).toHaveLength(1);
});

test('a game in progress goes on after a reload, in the event in which it began', () => {
  const device = newDevice();
  const first = new Session(device);
  first.play(PLAN);
  first.reach({ replay: 'half', pauses: 1 });
  device.event = 'another';
  const second = reload(device);
  expect(second.state).toMatchObject({ is: 'playing', from: { replay: 'half', pauses: 1 } });
  second.finish(GAME);
  expect(onlyRun(device)).toMatchObject({ id: first.state.run.id, eventId: 'fair' });
  expect(reload(device).state.is).toBe('idle');
});

test('a crash before a finished run is saved neither loses it nor lets it be played again', async () => {
  const device = newDevice();
  atGameOver({ ...device, saveRun: () => new Promise(() => undefined) });
  expect(reload(device).state.is).toBe('idle');
  await settled();
  expect(onlyRun(device)).toMatchObject({ score: 61_914 });
  expect(device.kept.size).toBe(0);
});

test.each([
  ['leave', 0],
  ['leaveStage', 0],
  ['suspend', 1]
])('%s leaves %i games to resume', (way, count) => {
  const device = newDevice();
  const session = new Session(device);
  session.play(PLAN);
  session.reach({ replay: 'half', pauses: 1 });
  session[way]();
  expect([session.state.is, device.kept.size]).toEqual(['idle', count]);
});

test.each([
  ['Home or the idle reset', (session) => session.leave()],
  ['another game', (session) => session.play(PLAN)],
  ['another page', (session) => session.suspend()],
  ['a reload', (_, device) => reload(device)]
])('a typed name and contact survive %s, and take nobody else’s name', async (_, leave) => {
  const device = newDevice({ taken: ['Sam'] });
  const session = atGameOver(device);
  session.type({ name: 'Sam', details: CONTACT });
  leave(session, device);
  expect(device.isBusy).toBe(true);
  await settled();
  expect(onlyRun(device)).toMatchObject({ name: 'Sam 2', details: CONTACT });
  expect(device.kept.size).toBe(0);
});

test('a confirmed name is used as it is, and a cleared one is not used', async () => {
  const [confirmed, cleared] = [newDevice({ taken: ['Sam'] }), newDevice()];
  await atGameOver(confirmed).save({ name: 'Sam' });
  const session = atGameOver(cleared);
  session.type({ name: 'Sa' });
  session.type({ name: '' });
  reload(cleared);
  await settled();
  expect([confirmed, cleared].map((device) => onlyRun(device).name)).toEqual(['Sam', '']);
  expect(confirmed.isBusy).toBe(false);
});

test('an attempt is used as the game starts, once, and a game without one is barred', () => {
  const device = newDevice({ limitsAttempts: true });
  const session = new Session(device);
  session.play(PLAN);
  expect(session.state.is).toBe('entering');
  session.enter('Sam');
  session.enter('Sam');
  session.leave();
  expect(onlyRun(device)).toMatchObject({ name: 'Sam', isUnfinished: true });
  session.play(PLAN);
  session.enter('', { barred: 'noAttempt' });
  expect(session.state.run.barred).toBe('noAttempt');
});

test('whatever happens, every ended game is stored once, under the name last typed for it', async () => {
  const steps = fc.array(
    fc.constantFrom(
      'play',
      'reach',
      'finish',
      'leaveStage',
      'type',
      'save',
      'leave',
      'suspend',
      'reload'
    ),
    { maxLength: 40, size: 'max' }
  );
  const property = fc.asyncProperty(steps, async (names) => {
    const device = newDevice();
    const expected = new Map();
    let session = new Session(device);
    for (const [at, step] of names.entries()) {
      const { state } = session;
      const draft = { name: `Name ${at}` };
      if (step === 'finish' && state.is === 'playing') expected.set(state.run.id, '');
      if ((step === 'type' || step === 'save') && state.is === 'ended')
        expected.set(state.record.run.id, draft.name);
      const argument =
        { play: PLAN, reach: { replay: 'half', pauses: 1 }, finish: GAME }[step] ?? draft;
      if (step === 'reload') session = reload(device);
      else await session[step](argument);
    }
    session.leave();
    for (let turn = 0; turn < 10; turn++) await null;
    expect(new Map([...device.runs].map(([id, run]) => [id, run.name]))).toEqual(expected);
    expect(device.noted).toEqual([...expected.keys()]);
  });
  await fc.assert(property, { numRuns: 500 });
});
