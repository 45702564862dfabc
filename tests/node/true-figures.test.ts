// What screens say about scores, places and money, where a near miss would read as true.
import { render } from 'svelte/server';
import { expect, test, vi } from 'vitest';
import { roundedInterest } from '$lib/quest/rules/projection';
import { milestoneTitle } from '$lib/quest/text';
import { viewFor } from '$lib/riskbag/rules/view';
import { hintFor } from '$lib/riskbag/text/hint';
import { rulesetName } from '$lib/thrifty/mode-text';
import { rulesetOf } from '$lib/thrifty/rules/ruleset';
import { resultOf } from '$lib/thrifty/rules/score';
import { newSetup, SPONSOR_REWARDS } from '$lib/thrifty/rules/setup';
import { openingPeriod } from '$lib/thrifty/ui/board/opening-period';
import RoundsChart from '$lib/thrifty/ui/over/RoundsChart.svelte';
import { captionOf, featOf, goalOf } from '$lib/thrifty/ui/over/wording';
import RoundCard from '$lib/thrifty/ui/play/RoundCard.svelte';
import { runOf } from '../support/records';
import { textOf } from '../support/render';
import { matchOf } from '../support/riskbag';
import { catchNext, item, roundOf } from '../support/rounds';

vi.mock('$app/state', () => ({ page: { url: new URL('http://localhost/') } }));

const setup = newSetup(1);
const shownBy = (component, props) => textOf(render(component, { props }));
const scoring = (...scores) => scores.map((score) => ({ score, outcome: 'bust', slots: [] }));

test('the rounds and the floor at 0 add up to the total', () => {
  const chart = (...scores) => shownBy(RoundsChart, { setup, results: scoring(...scores) });
  expect(chart(-500, -500, 400, 6712, -500)).toContain('saved you 1,000.');
  expect(chart(6712, -500)).not.toContain('saved you');
});

test('a bust’s card shows the item that caused it, and what the floor did', () => {
  const round = roundOf([item(550), item(1200)], { budget: 1000 });
  catchNext(round, 2);
  const cardAfter = (score) =>
    shownBy(RoundCard, {
      setup,
      round: 2,
      results: [...scoring(score), resultOf(round, round.outcome)],
      bustBy: round.bustBy
    });
  expect(cardAfter(400)).toMatch(/over by 750.*It cost 1,200, with 450 left.*saves you 100\./);
  expect(cardAfter(500)).not.toContain('saves you');
});

const endingOf = (fields, origin = 'fresh') => ({
  plan: { origin, setup },
  results: [],
  record: { run: runOf({ score: 100, ...fields }) },
  isNewBest: true
});

test.each([
  ['v1-classic', 100, ''],
  ['v1-classic', 26000, 'Rank B: Smart Shopper'],
  ['v1-classic-assist', 100, 'Classic + Assist'],
  ['v1-arcade', 100, 'Arcade']
])('a result on %s of %i names its board and a rank worth having', (ruleset, score, text) => {
  expect(captionOf(endingOf({ ruleset, score }))).toBe(text);
});

test.each([
  ['fresh', 'fresh', 'New personal best', '11 more points to beat #1 today'],
  ['daily', 'daily', 'New personal best', '101 more points for a personal best'],
  ['retry', 'retry', null, '14,900 more points for rank D'],
  ['fresh', 'test', null, '14,900 more points for rank D']
])('a %s game, kept as %s, claims only what it counts for', (planned, origin, feat, goal) => {
  const ending = endingOf({ origin }, planned);
  const own = { place: 2, run: ending.record.run, gap: 10 };
  const board = { rows: [{ place: 1, run: runOf({ id: 'top', name: '', score: 110 }) }, own], own };
  expect(featOf(ending, board)).toBe(feat);
  expect(goalOf(ending, { board, personalBest: 200 }).text).toBe(goal);
});

test.each([
  ['2026-12-25T23:50', '2026-12-25T23:52', 'day'],
  ['2026-12-25T23:59', '2026-12-26T00:01', 'week'],
  ['2026-12-27T23:59', '2026-12-28T00:01', 'all'],
  ['2026-12-25T23:59', '2026-12-26T09:00', 'day']
])('after a run at %s, the board opens at %s on %s', (ended, now, period) => {
  const [endedAt, time] = [ended, now].map((local) => Date.parse(`${local}+01:00`));
  expect(openingPeriod(endedAt, time, { timeZone: 'Europe/Berlin', dayStartsAt: 0 })).toBe(period);
});

test('each sponsor setting gives its boards another name', () => {
  const sponsors = [
    null,
    { rate: 10, reward: 'points', points: 500 },
    ...[10, 20].flatMap((rate) =>
      SPONSOR_REWARDS.map((reward) => ({ rate, reward, points: reward === 'points' ? 250 : 0 }))
    )
  ];
  const names = sponsors.map((sponsor) => rulesetName(rulesetOf(newSetup(1, { sponsor }))));
  expect(new Set(names).size).toBe(sponsors.length);
  expect(names[1]).toBe('Classic + 10% gifts of 500 points');
});

test('Risk Bag suggests an item only when one can be used', () => {
  const hint = (hp) => hintFor(viewFor(matchOf([{ hp, items: ['patch', 'reboot'] }, {}]), 0));
  expect(hint(3)).toContain('Use an item');
  expect(hint(4)).not.toContain('Use an item');
});

test('the forecast’s rounded parts add up: €101 paid in and €9 of interest are €110', () => {
  expect(roundedInterest(110_40, 100_50)).toBe(9_00);
});

test('a milestone is called saved only when the money is in the account', () => {
  expect([10_00, 9_99].map((saved) => milestoneTitle(10_00, saved))).toEqual([
    '€10 saved!',
    '€10, with your pledges!'
  ]);
});
