// Small hand-made rounds for the rule tests.
import { createRandom } from '$lib/core/random';
import { ACTIONS } from '$lib/thrifty/rules/actions';
import { catcherStride } from '$lib/thrifty/rules/field';
import { findClearingPath } from '$lib/thrifty/rules/path';
import { createRound } from '$lib/thrifty/rules/round';
import { step } from '$lib/thrifty/rules/step';
import { PACE, UNITS_PER_PIXEL } from '$lib/thrifty/rules/constants';
import { VERSION_1 } from '$lib/thrifty/rules/versions/v1/tables';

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
export const CLASSIC = VERSION_1.classic;

export function roundOf(drops, spec = {}, rules = CLASSIC) {
  const timed = drops.map((drop, index) => ({ at: index * 30 * PACE.normal, ...drop }));
  return { ...createRound(rules, { ...CLASSIC.rounds[2], ...spec }, timed), leadTicks: 0 };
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

/** Walks the dealer's path through the real rules, with the power-ups taken away. */
export function walkPath(rules, spec, drops) {
  const round = createRound(
    rules,
    spec,
    drops.filter(({ kind }) => kind === 'item')
  );
  const stands = findClearingPath(round);
  const spots = [];
  for (let at = stands.length - 1; at >= 0; at--) {
    const { left, right } = stands[at];
    spots[at] = Math.max(left, Math.min(right, spots[at + 1] ?? left));
  }
  for (let tick = 1; !round.outcome; tick++) {
    const here = (round.catcherX - rules.catcher.width / 2) / catcherStride(rules);
    const move = Math.sign((spots[stands.findIndex(({ until }) => tick <= until)] ?? here) - here);
    step(round, round.held ? { move, kind: ACTIONS.approve, target: 0 } : move);
  }
  return round.outcome;
}
