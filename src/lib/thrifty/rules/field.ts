import type { Drop, Move, Round } from './round';
import { PACE, type Tuning } from './tuning';

/** Units that the catcher moves in one tick. */
export function catcherStride({ field, catcher }: Tuning): number {
  return (field.width - catcher.width) / catcher.crossingTicks;
}

export function strideNow({ tuning, timers }: Round): number {
  const percent = (timers.haste > 0 && tuning.arcade?.hastePercent) || 100;
  return (catcherStride(tuning) * percent) / 100;
}

export function clampCatcher({ field, catcher }: Tuning, x: number): number {
  const half = catcher.width / 2;
  return Math.max(half, Math.min(field.width - half, x));
}

/** The move that brings a catcher at `x` closer to `target`, if any does. */
export function moveToward(round: Round, x: number, target: number): Move {
  const distance = clampCatcher(round.tuning, target) - x;
  if (Math.abs(distance) * 2 <= strideNow(round)) return 0;
  return distance < 0 ? -1 : 1;
}

/** The centre of a drop that has been falling for `age` on the fall clock. */
export function heightAtAge({ tuning, spec }: Round, age: number): number {
  const speed = spec.fall / PACE.normal;
  const ease = tuning.drop.easeTicks * PACE.normal;
  const fallen =
    age < ease ? Math.floor((speed * age * age) / (2 * ease)) : speed * (age - ease / 2);
  return tuning.field.spawnY + fallen;
}

/** The first age at which a drop has reached `y`, for a `y` below where it eases in. */
export function ageAtHeight({ tuning, spec }: Round, y: number): number {
  const easeLoss = (tuning.drop.easeTicks * PACE.normal) / 2;
  return Math.ceil(((y - tuning.field.spawnY) * PACE.normal) / spec.fall) + easeLoss;
}

export function ageOf(round: Round, drop: Drop): number {
  return round.fallClock - drop.at - (round.lags?.get(drop) ?? 0);
}

export function dropY(round: Round, drop: Drop): number {
  return heightAtAge(round, ageOf(round, drop));
}

export function isWelcome(tuning: Tuning, drop: Drop, credits: number): boolean {
  if (drop.kind === 'item') return drop.price <= credits;
  return drop.kind === 'sponsor' || tuning.powerUps[drop.powerUp].good;
}

/** What is worth catching is a little easier to catch than it looks. */
export function hitboxWidth(tuning: Tuning, drop: Drop, credits: number): number {
  const drawn = drop.kind === 'item' ? tuning.drop.itemWidth : tuning.drop.powerUpWidth;
  return isWelcome(tuning, drop, credits)
    ? (drawn * tuning.drop.generousHitboxPercent) / 100
    : drawn;
}

/** A drop is caught when the catcher's top edge lies in its lower half; after that it has passed. */
export function isAtCatcher(round: Round, drop: Drop): boolean {
  const above = round.tuning.field.catchY - dropY(round, drop);
  return above >= 0 && above <= round.tuning.drop.height / 2;
}

export function hasPassed(round: Round, drop: Drop): boolean {
  return drop.at <= round.fallClock && dropY(round, drop) > round.tuning.field.catchY;
}

export const magnetReach = ({ tuning, timers }: Round): number =>
  timers.magnet > 0 ? (tuning.arcade?.magnetReach ?? 0) : 0;

/** A catcher nearer than this to a drop's centre is under it. */
export function reachFor(round: Round, drop: Drop): number {
  const { tuning, remaining } = round;
  const pull = drop.kind === 'item' && drop.price <= remaining ? magnetReach(round) : 0;
  return (tuning.catcher.width + hitboxWidth(tuning, drop, remaining)) / 2 + pull;
}

export function touchesCatcher(round: Round, drop: Drop): boolean {
  return isAtCatcher(round, drop) && Math.abs(drop.x - round.catcherX) < reachFor(round, drop);
}
