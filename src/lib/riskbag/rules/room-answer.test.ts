import * as v from 'valibot';
import { expect, test } from 'vitest';
import { botMatch } from '$lib/riskbag/players/simulation';
import { RoomAnswer } from './room-answer';
import { V1 } from './versions/v1';
import { viewFor } from './view';

const answerWith = (view) => ({
  room: {
    code: 'ABCDE',
    version: 1,
    rulesVersion: 1,
    now: 0,
    you: '0',
    members: [],
    overclock: true,
    matchId: '',
    view
  }
});

test.each([2, 8])('views from a whole match of %i pass with nothing dropped', (players) => {
  const bots = Array.from({ length: players }, (_, at) => (at % 2 ? 'random' : 'bold'));
  // A view's log covers the moves between two of these.
  const matches = [...botMatch(V1, bots, 1)].filter(
    ({ phase }, at) => at % 9 === 0 || phase === 'over'
  );
  for (const [at, match] of matches.entries()) {
    const answer = answerWith(viewFor(match, (at % 3) - 1));
    expect(v.parse(RoomAnswer, answer)).toEqual(answer);
  }
});

test('a view that names a seat which it lacks is refused', () => {
  const [match] = botMatch(V1, ['bold', 'bold'], 1);
  expect(v.is(RoomAnswer, answerWith({ ...viewFor(match, 0), waiting: [2] }))).toBe(false);
});

test('a room that names no rules, or unknown ones, is refused', () => {
  const [match] = botMatch(V1, ['bold', 'bold'], 1);
  const { room } = answerWith(viewFor(match, 0));
  expect(v.is(RoomAnswer, { room })).toBe(true);
  expect(v.is(RoomAnswer, { room: { ...room, rulesVersion: undefined } })).toBe(false);
  expect(v.is(RoomAnswer, { room: { ...room, rulesVersion: 999 } })).toBe(false);
  expect(v.is(RoomAnswer, answerWith({ ...room.view, version: 999 }))).toBe(false);
});
