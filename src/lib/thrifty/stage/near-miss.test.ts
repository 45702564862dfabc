import { expect, test } from 'vitest';
import { newSetup } from '$lib/thrifty/rules/setup';
import { CENTRE, item, powerUp, px, roundOf } from '$tests/support/rounds';
import { startGame } from '../rules/game';
import { GameRunner } from './game-runner';

/** The cues as one drop falls `pixels` to the right of a catcher that stands still. */
function cuesOf(drop, pixels) {
  const round = roundOf([{ ...drop, x: CENTRE + px(pixels) }], { budget: 1000 });
  const runner = new GameRunner({ ...startGame(newSetup(1)), round }, () => 0);
  for (let tick = 0; tick < 200; tick++) runner.tick();
  return runner.cues.map(({ type, isDodge }) => (type === 'nearMiss' ? { isDodge } : type));
}

test.each([
  ['a bargain that is just missed', item(200), 85, [{ isDodge: false }]],
  ['a good power-up that is just missed', powerUp('hint'), 95, [{ isDodge: false }]],
  ['a bust that is just dodged', item(1050), 80, [{ isDodge: true }]],
  ['a bad power-up that is just dodged', powerUp('budgetDrain'), 90, [{ isDodge: true }]],
  ['a dear item that is let by', item(900), 85, []],
  ['a bargain that falls far off', item(200), 110, []],
  ['a catch by the very edge', item(200), 77, ['bought']]
])('%s', (_, drop, pixels, cues) => {
  expect(cuesOf(drop, pixels)).toEqual(cues);
});
