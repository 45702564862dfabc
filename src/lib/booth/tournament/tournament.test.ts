import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '$lib/core/random';
import { createBot } from '$lib/thrifty/players/bots';
import { openRound, playGame } from '$lib/thrifty/rules/game';
import { bracketOf, nextTurnOf, readyMatches, stillIn } from '$lib/thrifty/boards/bracket';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { closestCalls, spendingOf } from './figures';
import { setupFor } from './turn-setup';

const playersOf = (count) => Array.from({ length: count }, (_, at) => `Player ${at + 1}`);
const turns = (match, ...scores) =>
  scores.map((score) => ({ type: 'turn', match, replay: '', score }));

describe('a bracket', () => {
  test('gives its byes to the top seeds, and keeps the top two apart until the final', () => {
    const matches = bracketOf({ players: playersOf(5), log: [] });
    expect(matches.slice(1).map(({ sides }) => sides)).toEqual([
      [undefined, undefined],
      [0, undefined],
      [1, 2],
      [0, null],
      [3, 4],
      [1, null],
      [2, null]
    ]);
    expect(readyMatches(matches).map(({ id }) => id)).toEqual([5, 3]);
  });

  test('has the players take turns to go first, and plays another round after a tie', () => {
    const log = turns(1, 900, 100, 500, 500, 100, 900, 100, 200);
    const after = (count) => bracketOf({ players: playersOf(2), log: log.slice(0, count) })[1];
    expect(log.map((_, count) => nextTurnOf(after(count)).side)).toEqual([0, 1, 1, 0, 0, 1, 1, 0]);
    expect(after(6).wins).toEqual([1, 1]);
    expect(after(7).winner).toBeUndefined();
    expect(after(8)).toMatchObject({ wins: [2, 1], winner: 0, wonBy: 'play' });
  });

  test('ends with one champion whatever happens, and nothing later changes a result', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 64 }), fc.nat(), (count, seed) => {
        const random = createRandom(seed);
        const tournament = { players: playersOf(count), log: [] };
        let matches = bracketOf(tournament);
        for (let ready; (ready = readyMatches(matches)).length > 0;) {
          const { id, sides } = ready[random(0, ready.length - 1)];
          const left = stillIn(tournament, matches);
          const dropOuts = [
            { type: 'noShow', match: id, player: sides[random(0, 1)] },
            { type: 'withdrawal', player: left[random(0, left.length - 1)] }
          ];
          tournament.log.push(dropOuts[random(0, 7)] ?? turns(id, random(0, 3))[0]);
          const next = bracketOf(tournament);
          expect(
            matches.filter(
              (match) => match.winner !== undefined && next[match.id].winner !== match.winner
            )
          ).toEqual([]);
          matches = next;
        }
        expect(matches.filter(({ wonBy }) => wonBy && wonBy !== 'bye')).toHaveLength(count - 1);
        expect(stillIn(tournament, matches)).toEqual([matches[1].winner]);
      }),
      { numRuns: 30 }
    );
  });
});

test('the second player gets the first one’s deal in a mirror, and a commentator its figures', () => {
  const first = playGame(setupFor({ leg: 1 }, 7, false), createBot('regular', 7));
  const second = setupFor({ leg: 1, toBeat: { replay: encodeReplay(first) } }, 8, false);
  const flipped = first.round.drops.map((drop) => ({
    ...drop,
    x: first.round.rules.field.width - drop.x
  }));
  expect(openRound(second, 0).drops).toEqual(flipped);

  const { slots, budget } = first.results[0];
  expect(budget).toBe(3500);
  expect(spendingOf([{ price: 400, value: 500 }, null])).toEqual({ spend: 400, efficiency: 1.25 });
  const calls = closestCalls(first);
  expect(calls.length).toBeGreaterThan(0);
  for (const { drop, pixels } of calls) {
    expect(pixels).toBeLessThan(40);
    expect(slots).not.toContainEqual(
      expect.objectContaining({ price: drop.price, value: drop.value })
    );
  }
});
