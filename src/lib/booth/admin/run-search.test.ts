import { expect, test } from 'vitest';
import { claimCode } from '$lib/thrifty/boards/prize';
import { erased } from '$lib/thrifty/boards/run';
import { runOf } from '$tests/support/records';
import { RunSearch } from './run-search';

const runs = ['Ann Lee', 'Jörg Müller', '', 'ANN  LEE'].map((name, at) =>
  runOf({ name, score: 12_000 + at, endedAt: at })
);
const search = new RunSearch([...runs, erased({ id: 'gone', eventId: 'none' }).run]);

test.each([
  ['', [3, 2, 1, 0]],
  ['lee, ann', [3, 0]],
  ['annlee', [3, 0]],
  ['mueller', [1]],
  ['guest', [2]],
  ['12,001', [1]],
  ['1200', []],
  [claimCode(runs[2]).toLowerCase(), [2]]
])('“%s” finds the runs %j', (typed, found) => {
  expect(search.find(typed)).toEqual(found.map((at) => runs[at]));
});

test('a name’s runs belong together, and a Guest’s stands alone', () => {
  expect(search.ownRuns(runs[0])).toEqual([runs[3], runs[0]]);
  expect(search.ownRuns(runs[2])).toEqual([runs[2]]);
});
