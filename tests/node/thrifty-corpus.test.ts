// Version 1 of Thrifty's rules must never change. The corpus was recorded by the released commit
// e98d573, with every mode, agent and option, played by the bots, by par and by random input.
// Never record it again: if this test fails, stored replays no longer give their scores.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ACTIONS } from '$lib/thrifty/rules/actions';
import { decodeReplay } from '$lib/thrifty/rules/replay/decode';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { digestOfDeals, summaryOfGame } from '../support/thrifty-corpus';

const { deals, games } = JSON.parse(readFileSync('tests/corpus/thrifty-v1.json', 'utf8'));

test('every recorded game plays tick for tick as it did, and is written as it was', () => {
  for (const [replay, ...summary] of games) {
    expect(summaryOfGame(replay), replay).toEqual(summary);
    expect(encodeReplay(decodeReplay(replay))).toBe(replay);
  }
});

test('every recorded seed deals what it did', () => {
  for (const [options, firstSeed, digest] of deals)
    expect(digestOfDeals(options, firstSeed), JSON.stringify(options)).toBe(digest);
});

test('the corpus has each mode with each option, and every agent and action', () => {
  const replays = games.map(([replay]) => decodeReplay(replay));
  const count = (values) => new Set(values).size;
  const modesWith = (isSet) =>
    count(replays.flatMap(({ setup: { options } }) => (isSet(options) ? options.mode : [])));
  expect(modesWith(({ assist }) => assist)).toBe(8);
  expect(modesWith(({ mirror }) => mirror)).toBe(8);
  expect(modesWith(({ roundLimit }) => roundLimit)).toBe(8);
  // Eco Speed Run has one round, so none to skip.
  expect(modesWith(({ skippedRounds }) => skippedRounds)).toBe(7);
  for (const reward of ['points', 'slowMotion', 'budgetBoost', 'hint', 'multiplier'])
    expect(modesWith(({ sponsor }) => sponsor?.reward === reward)).toBe(8);

  const actions = replays.flatMap(({ inputs }) => inputs.flatMap(({ actions }) => actions));
  const picks = actions.filter(({ kind }) => kind === ACTIONS.choose);
  expect(count(actions.map(({ kind }) => kind))).toBe(4);
  expect(count(picks.map(({ target }) => target))).toBe(4);
});
