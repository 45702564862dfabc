import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readEventFile } from '$lib/thrifty/record/files';
import { bracketOf } from '$lib/thrifty/boards/bracket';
import { makeAutoMove } from '$lib/riskbag/players/auto-play';
import { checkStoredProgress, toStoredProgress } from '$lib/thrifty/progress/stored-progress';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';

const sample = (name) => readFileSync(`tests/stored/${name}`, 'utf8');

test('a stored backup’s progress and tournament open whole', () => {
  const text = sample('backup-v1-progress.json');
  const { progress, tournament } = readEventFile(text);
  expect(toStoredProgress(checkStoredProgress(progress))).toEqual(JSON.parse(text).progress);
  expect(tournament).toEqual(JSON.parse(text).tournament);
  expect(bracketOf(tournament)[1].sides).toEqual([0, 1]);
});

test.each([1, 2])('a stored Risk Bag match plays on to its end under version %i', (version) => {
  let match = JSON.parse(sample(`riskbag-match-v${version}.json`));
  for (let seed = 0; seed < 2000 && match.phase !== 'over'; seed++)
    match = makeAutoMove(match, { now: 0, seed });
  expect(match).toMatchObject({ phase: 'over', version });
  expect(match.tallies?.length).toBe(version === 1 ? undefined : match.seats.length);
});

test.each(JSON.parse(sample('replays-v2-showdown.json')))('$about keeps its scores', (stored) => {
  const { results } = verifyReplay(stored.replay);
  expect(results.map(({ score }) => score)).toEqual(stored.rounds);
  expect(results.map(({ rivalPower }) => rivalPower)).toEqual(stored.rivalPowers);
});
