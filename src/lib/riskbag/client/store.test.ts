import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import { viewFor } from '$lib/riskbag/rules/view';
import { drawn, matchOf, played } from '$tests/support/riskbag';
import { RiskBagStore } from './store.svelte';

const START = matchOf([{}, {}]);
const FINISHED = played(START, [0, 'quit']);
const saved = (match, id = 'first') => ({ id, match, clock: 0 });
const local = new Map();

beforeEach(() => {
  vi.restoreAllMocks();
  local.clear();
  vi.stubGlobal('indexedDB', new IDBFactory());
  // No tab hears from another, as when it is frozen in the background.
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage = vi.fn();
    }
  );
  vi.stubGlobal('localStorage', {
    getItem: (key) => local.get(key) ?? null,
    removeItem: (key) => local.delete(key)
  });
});

async function openTab() {
  const tab = new RiskBagStore();
  await tab.open();
  return tab;
}

const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

test.each([
  ['moves', [saved(drawn(START, 'pcb')), saved(drawn(drawn(START, 'pcb'), 'pcb'))]],
  ['ends the match', [saved(FINISHED)]],
  ['abandons the match', [null]],
  ['starts another match', [saved(START, 'second')]]
])('a stale tab that %s changes nothing, and takes up the later state', async (_, attempts) => {
  const active = await openTab();
  await active.saveMatch(saved(START));
  const stale = await openTab();
  const later = saved(drawn(START, 'short'));
  await active.saveMatch(later);

  await Promise.all(attempts.map((attempt) => stale.saveMatch(attempt)));
  for (const tab of [stale, await openTab()])
    expect([tab.saved, tab.player.history]).toEqual([later, []]);
  await stale.saveMatch(null);
  expect((await openTab()).saved).toBeNull();
});

test('moves made faster than they are stored show at once, and the last is kept', async () => {
  const tab = await openTab();
  void tab.saveMatch(saved(START));
  const storing = tab.saveMatch(saved(FINISHED));
  expect(tab.saved).toEqual(saved(FINISHED));
  await storing;
  expect(tab.takeovers).toBe(0);
  expect((await openTab()).saved).toEqual(saved(FINISHED));
});

test('two tabs both keep their results and settings', async () => {
  const [one, two] = [await openTab(), await openTab()];
  await one.saveMatch(saved(FINISHED));
  await one.updatePlayer({ showsOdds: false });
  await two.addToHistory('online', viewFor(FINISHED, 0));
  await two.addToHistory('online', viewFor(FINISHED, 0));
  const { history, showsOdds } = (await openTab()).player;
  expect([history.map(({ id }) => id), showsOdds]).toEqual([['online', 'first'], false]);
});

test('with storage full the match goes on, and is stored once there is room', async () => {
  const tab = await openTab();
  const full = fillStorage();
  await tab.saveMatch(saved(START));
  expect([tab.saved, tab.isUnsaved]).toEqual([saved(START), true]);
  full.mockRestore();
  await tab.saveMatch(saved(FINISHED));
  expect([(await openTab()).saved, tab.isUnsaved]).toEqual([saved(FINISHED), false]);
});

test('a match in localStorage stays there, and can be played, until it has been moved', async () => {
  local.set('thrifty.riskbag.match.1', JSON.stringify(saved(START)));
  const full = fillStorage();
  expect([(await openTab()).saved, local.size]).toEqual([saved(START), 1]);
  full.mockRestore();
  expect([(await openTab()).saved, local.size]).toEqual([saved(START), 0]);
});

test('a tab of the earlier version adds its results, but cannot put the match back', async () => {
  await (await openTab()).saveMatch(saved(FINISHED));
  const result = { id: 'old', endedAt: 1, rounds: 2, podium: [] };
  local.set('thrifty.riskbag.match.1', JSON.stringify(saved(START)));
  local.set('thrifty.riskbag.1', JSON.stringify({ history: [result] }));
  const tab = await openTab();
  expect(tab.saved).toEqual(saved(FINISHED));
  expect(tab.player.history.map(({ id }) => id)).toEqual(['first', 'old']);
});

test('a match that a tab of the earlier version began is taken up when none is in play', async () => {
  await openTab();
  local.set('thrifty.riskbag.match.1', JSON.stringify(saved(START)));
  expect((await openTab()).saved).toEqual(saved(START));
});
