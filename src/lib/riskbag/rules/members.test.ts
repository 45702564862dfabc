import { expect, test } from 'vitest';
import { isHost, mayRemove } from './members';

const MEMBERS = [
  { id: 'bot', bot: 'bold', isReady: true },
  { id: 'host', bot: null, isReady: false },
  { id: 'ready', bot: null, isReady: true },
  { id: 'alsoReady', bot: null, isReady: true },
  { id: 'unready', bot: null, isReady: false }
];

test('the host is the first person in the room, and never a bot', () => {
  expect(MEMBERS.map(({ id }) => id).filter((id) => isHost(MEMBERS, id))).toEqual(['host']);
});

test.each([
  ['host', ['bot', 'ready', 'alsoReady', 'unready']],
  ['ready', ['bot', 'host', 'unready']],
  ['unready', ['bot']]
])('%s may remove %j', (own, removable) => {
  const others = MEMBERS.map(({ id }) => id).filter((id) => id !== own);
  expect(others.filter((id) => mayRemove(MEMBERS, own, id))).toEqual(removable);
});
