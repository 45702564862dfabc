// A small, seeded sample of the balance. docs/figures.md has the full one, with wins by seat.
import { expect, test } from 'vitest';
import { ITEMS } from '$lib/riskbag/rules/items';
import { podiumOf } from '$lib/riskbag/rules/match';
import { V2 } from '$lib/riskbag/rules/versions/v2';
import { botMatch } from './simulation';
import { summarise } from './summary';

const simulated = (bots, count) =>
  Array.from({ length: count }, (_, seed) => summarise(botMatch(V2, bots, seed)));
const medianDraws = (turns) =>
  turns.map(({ draws }) => draws).sort((a, b) => a - b)[turns.length >> 1];
const shareOf = (all, fits) => all.filter(fits).length / all.length;

test.each([2, 4, 6])('version 2 meets its targets for %i steady bots', (players) => {
  const matches = simulated(Array(players).fill('steady'), 360 / players);
  const turns = matches.flatMap((match) => match.turns);
  const purchases = matches.flatMap((match) => match.purchases);
  for (const some of [turns, turns.filter(({ round }) => round === 1)])
    expect([3, 4, 5, 6, 7]).toContain(medianDraws(some));
  expect(shareOf(turns, ({ bust }) => bust)).toBeGreaterThan(0.15);
  expect(shareOf(turns, ({ bust }) => bust)).toBeLessThan(0.35);
  expect(matches.reduce((sum, { firstBuyers }) => sum + firstBuyers, 0)).toBeGreaterThan(180);
  for (const item of ITEMS)
    expect(
      shareOf(purchases, (one) => one === item),
      item
    ).toBeGreaterThan(0.03);
});

test('a fixed bot passes after its number of draws, and loses most duels to one that weighs the odds', () => {
  const duels = simulated(['steady', 'draw4'], 200);
  for (const { last, turns } of duels) {
    const first = turns.find(({ seat }) => last.seats[seat].name === 'draw4');
    if (!first.bust) expect(first.draws).toBe(4);
  }
  const isSteadyFirst = ({ last }) => last.seats[podiumOf(last)[0][0]].name === 'steady';
  expect(shareOf(duels, isSteadyFirst)).toBeGreaterThan(0.55);
});
