import { expect, test } from 'vitest';
import { afterAction, newRoom, roomViewFor, withPerson } from '$hub/rooms/room-state';
import { canRematch, rematchNote } from '$lib/riskbag/text/rematch';

const person = (name) => ({ seatHash: name, name, rulesVersion: 2 });
const roomOf = (host, ...guests) => guests.map(person).reduce(withPerson, newRoom(person(host)));
const act = (room, name, action, seed = 1) => afterAction(room, name, action, { now: 0, seed });
const started = (room, seed = 1) =>
  room.members.reduce(
    (before, { name }) => act(before, name, { type: 'ready', isReady: true }, seed),
    room
  );
const seenByAnn = (room) => roomViewFor(room, 'Ann', { code: 'ABCDE', version: 1, now: 0 });
const looksOf = (players) => Object.fromEntries(players.map(({ name, look }) => [name, look]));

test('someone who is left alone is told who went, and is promised no rematch', () => {
  const room = seenByAnn(act(started(roomOf('Ann', 'Bob')), 'Bob', { type: 'leave' }));
  expect(canRematch(room)).toBe(false);
  expect(rematchNote(room)).toMatch(/^.Bob. has left the room. To play again, invite/);
});

test('those who stay keep their looks in a rematch, and a newcomer takes a free one', () => {
  const quit = { type: 'move', move: { type: 'quit' }, cue: 0 };
  const left = act(started(roomOf('Ann', 'Bob', 'Cy')), 'Bob', { type: 'leave' });
  const over = act(left, 'Cy', quit);
  expect(rematchNote(seenByAnn(over))).toMatch(/^.Bob. has left the room. A rematch keeps/);
  for (let seed = 0; seed < 6; seed++) {
    const { members, view } = seenByAnn(started(withPerson(over, person('Di')), seed));
    expect(looksOf(view.seats)).toEqual({ Ann: 0, Di: 1, Cy: 2 });
    expect(looksOf(members)).toEqual(looksOf(view.seats));
  }
});
