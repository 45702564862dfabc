import { expect, test, vi } from 'vitest';
import { StoredState } from './stored-state.svelte';

const items = new Map();
let isFull = false;
vi.stubGlobal('localStorage', {
  getItem: (key) => items.get(key) ?? null,
  setItem(key, value) {
    if (isFull) throw new Error('QuotaExceededError');
    items.set(key, value);
  }
});

test('a window that missed another’s change does not write over it', () => {
  const [stale, other] = [1, 2].map(() => new StoredState('shared.1', { games: [], muted: false }));
  other.update({ games: ['one'] });
  stale.update({ muted: true });
  other.update(({ games }) => ({ games: [...games, 'two'] }));
  expect(JSON.parse(items.get('thrifty.shared.1'))).toEqual({ games: ['one', 'two'], muted: true });
});

test('a change that storage refused is kept, and stored with the next one', () => {
  const state = new StoredState('full.1', { games: [], muted: false });
  isFull = true;
  expect(state.update({ games: ['one'] })).toBe(false);
  isFull = false;
  expect(state.update({ muted: true })).toBe(true);
  expect(JSON.parse(items.get('thrifty.full.1'))).toEqual({ games: ['one'], muted: true });
});
