import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { demoOpening } from '$lib/quest/bank/demo-bank';
import { NEW_ADVENTURE } from '$lib/quest/rules/fight';
import { DEFAULT_PLAN } from '$lib/quest/rules/tuning';
import { questStoreOf } from '$lib/quest/store/database';
import { splitOf } from '$tests/support/lives';
import { rejectionOf } from '$tests/support/refusal';
import { Quest } from './quest.svelte';

const MINUTE_MS = 60_000;
const store = questStoreOf('demo');

/** Opens the stored quest, as a window does. */
const open = async (through = store) => new Quest('demo', through, await store.read());
const save = (quest, cents) => quest.transact(`save ${cents}`, () => quest.bank.transfer(cents));

beforeEach(async () => {
  vi.useFakeTimers({ now: Date.parse('2027-01-15T12:00Z'), toFake: ['Date', 'performance'] });
  const journey = { adventure: NEW_ADVENTURE, playedTo: Date.now() };
  await store.replace({
    profile: { id: 'one', look: 0, plan: DEFAULT_PLAN, products: [], lessons: [], journey },
    ledger: [demoOpening('2027-01-15')]
  });
});
afterEach(() => vi.useRealTimers());

test('a double tap saves once, and a later tap saves again', async () => {
  const quest = await open();
  const [first, second] = [save(quest, 2_00), save(quest, 2_00)];
  expect(await rejectionOf(second)).toContain('double tap');
  await first;
  expect(quest.ledger.accounts.saved).toBe(2_00);
  vi.advanceTimersByTime(1000);
  await save(quest, 2_00);
  expect(quest.ledger.accounts.saved).toBe(4_00);
});

test('a boost is announced only when it raised a stat', async () => {
  const quest = await open();
  const announced = [];
  for (let count = 0; count < 12; count++) {
    const before = quest.stats.crit;
    await quest.transact(`charm ${count}`, () => quest.bank.transfer(5_00, 'charm'));
    announced.push(quest.lastBeat.boost);
    expect(quest.lastBeat.boost).toBe(quest.stats.crit > before ? 'charm' : undefined);
  }
  expect(new Set(announced)).toEqual(new Set(['charm', undefined]));
});

test('a lesson gives a rank once, even after the quest is opened again', async () => {
  const quest = await open();
  quest.finishLesson('compound');
  expect(quest.adventure.rank).toBe(2);
  const { adventure } = quest;
  quest.finishLesson('compound');
  expect(quest.adventure).toEqual(adventure);

  const reopened = await open();
  reopened.finishLesson('compound');
  expect(reopened.adventure).toEqual(adventure);
});

test('a milestone is announced when it is reached, and not again after a withdrawal', async () => {
  const quest = await open();
  await save(quest, 9_50);
  expect(quest.news).toEqual([]);
  await save(quest, 50);
  expect(quest.news).toEqual([{ gear: 1 }]);
  await save(quest, -5_00);
  await save(quest, 6_00);
  expect(quest.news).toEqual([{ gear: 1 }]);
});

test('any time away is played, but only ten minutes or more are summed up', async () => {
  const quest = await open();
  vi.advanceTimersByTime(9 * MINUTE_MS);
  quest.catchUp();
  expect(quest.adventure.wins).toBeGreaterThan(0);
  expect(quest.news).toEqual([]);
  vi.advanceTimersByTime(10 * MINUTE_MS);
  quest.catchUp();
  expect(quest.news).toMatchObject([{ awayMs: 10 * MINUTE_MS, after: quest.adventure }]);
});

test('a window that is behind adds its save to the other window’s', async () => {
  const [one, other] = [await open(), await open()];
  await save(one, 200_00);
  expect(await rejectionOf(save(other, 100_00))).toContain('has only €50.00');
  await save(other, 20_00);
  expect(await one.refresh()).toBe(true);
  expect([one, other].map(({ ledger }) => ledger.accounts.saved)).toEqual([220_00, 220_00]);
});

test.each([
  ['is hidden', (quest) => quest.updateProfile({})],
  ['finishes another lesson', (quest) => quest.finishLesson('budget')]
])('a stale window that %s keeps the other’s hero, and takes it up', async (_, act) => {
  const [active, stale] = [await open(), await open()];
  active.finishLesson('compound');
  await save(active, 20_00);
  const { profile } = active;
  vi.advanceTimersByTime(1000);
  stale.beat();
  act(stale);
  await vi.waitFor(() => expect(stale.profile).toEqual(profile));
  expect((await store.read()).profile).toEqual(profile);

  stale.finishLesson('budget');
  expect((await store.read()).profile.lessons).toEqual(['compound', 'budget']);
});

test('a turn that another window has played is not played again', async () => {
  const [one, other] = [await open(), await open()];
  const live = ({ bank, ledger }) =>
    bank.liveYear(bank.lifeIn(ledger.accounts), splitOf({ fund: 5 }));
  await live(one);
  expect(await rejectionOf(live(other))).toContain('already been played');
  expect(other.ledger.entries).toEqual(one.ledger.entries);
});

test('a quest that was erased in another window takes no more saves', async () => {
  const quest = await open();
  await store.replace(null);
  expect(await rejectionOf(save(quest, 1_00))).toContain('erased or replaced');
  expect(await quest.refresh()).toBe(false);
});

test('a save that cannot be stored changes nothing and says why', async () => {
  const append = () => Promise.reject(new DOMException('', 'QuotaExceededError'));
  const quest = await open({ ...store, append });
  quest.save(50, 'sharpen');
  await vi.waitFor(() => expect(quest.notice?.text).toMatch(/is full. Nothing was changed/));
  expect(quest.ledger.accounts.saved).toBe(0);
  expect(quest.adventure).toEqual(NEW_ADVENTURE);
});
