// Small hand-made rounds for the rule tests.
import { createRandom } from '$lib/core/random';
import { createRound } from '$lib/thrifty/rules/round';
import { step } from '$lib/thrifty/rules/step';
import { PACE, TUNING, UNITS_PER_PIXEL } from '$lib/thrifty/rules/tuning';

export const px = (pixels) => Math.round(pixels * UNITS_PER_PIXEL);
export const CENTRE = px(240);

export const item = (price, more = {}) => ({
  kind: 'item',
  category: 'utility',
  price,
  value: price,
  x: CENTRE,
  ...more
});

export const powerUp = (kind, more = {}) => ({
  kind: 'powerUp',
  powerUp: kind,
  roll: 0,
  x: CENTRE,
  ...more
});

/** Round 3, past its lead-in, with `drops` half a second apart above the catcher. */
export function roundOf(drops, spec = {}) {
  const timed = drops.map((drop, index) => ({ at: index * 30 * PACE.normal, ...drop }));
  return { ...createRound(TUNING, { ...TUNING.rounds[2], ...spec }, timed), leadTicks: 0 };
}

export function wait(round, ticks, move = 0) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) step(round, move, events);
  return events;
}

/** Stands still until `count` more drops have been caught. */
export function catchNext(round, count = 1) {
  const events = [];
  while (events.length < count) {
    if (round.outcome) throw new Error(`The round ended (${round.outcome}) before the catch.`);
    step(round, 0, events);
  }
  return events;
}

/** A player who holds a random move for a random while. */
export function fidgeter(seed) {
  const random = createRandom(seed);
  let move = 0;
  return () => (random(0, 11) === 0 ? (move = random(-1, 1)) : move);
}
