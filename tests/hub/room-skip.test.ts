import { expect, test } from 'vitest';
import {
  afterAction,
  newRoom,
  roomViewFor,
  withConnection,
  withPerson
} from '$hub/rooms/room-state';

const NOW = { now: 0, seed: 1 };
const person = (name) => ({ seatHash: name, name, rulesVersion: 2 });
const act = (room, name, action) => afterAction(room, name, action, NOW);
const quit = { type: 'move', move: { type: 'quit' }, cue: 0 };

function startedRoom() {
  let room = withPerson(newRoom(person('Ana')), person('Bo'));
  for (const bot of ['bold', 'steady']) room = act(room, 'Ana', { type: 'addBot', bot });
  for (const name of ['Ana', 'Bo']) room = act(room, name, { type: 'ready', isReady: true });
  return room;
}

test('a skip is refused while another person plays, and ends the match once only bots are left', () => {
  const room = act(startedRoom(), 'Ana', quit);
  expect(() => act(room, 'Ana', { type: 'skip' })).toThrow(
    expect.objectContaining({ code: 'room.othersArePlaying' })
  );
  const over = act(act(room, 'Bo', quit), 'Ana', { type: 'skip' });
  expect(over.match.phase).toBe('over');
  expect(act(over, 'Ana', { type: 'skip' })).toBe(over);
});

test('a player is shown as offline until they take their seat back', () => {
  const offlineIn = (room) =>
    roomViewFor(room, 'Ana', {}).members.flatMap(({ name, isOffline }) => (isOffline ? name : []));
  const cut = withConnection(startedRoom(), 'Bo', false);
  expect(offlineIn(cut)).toEqual(['Bo']);
  expect(offlineIn(withPerson(cut, person('Bo')))).toEqual([]);
});
