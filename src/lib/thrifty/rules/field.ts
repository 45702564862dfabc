import type { ModeRules } from './mode-rules';
import type { Drop, Move, Round } from './round';
import { isHelpful, PACE } from './constants';

/** Units that the catcher moves in one tick. */
export function catcherStride({ field, catcher }: ModeRules): number {
  return (field.width - catcher.width) / catcher.crossingTicks;
}

export function strideNow({ rules, timers }: Round): number {
  const percent = (timers.haste > 0 && rules.arcade?.hastePercent) || 100;
  return (catcherStride(rules) * percent) / 100;
}

export function clampCatcher({ field, catcher }: ModeRules, x: number): number {
  const half = catcher.width / 2;
  return Math.max(half, Math.min(field.width - half, x));
}

/** The move that brings a catcher at `x` closer to `target`, if any does. */
export function moveToward(round: Round, x: number, target: number): Move {
  const distance = clampCatcher(round.rules, target) - x;
  if (Math.abs(distance) * 2 <= strideNow(round)) return 0;
  return distance < 0 ? -1 : 1;
}

/** The centre of a drop that has been falling for `age` on the fall clock. */
export function heightAtAge({ rules, spec }: Round, age: number): number {
  const speed = spec.fall / PACE.normal;
  const ease = rules.drop.easeTicks * PACE.normal;
  const fallen =
    age < ease ? Math.floor((speed * age * age) / (2 * ease)) : speed * (age - ease / 2);
  return rules.field.spawnY + fallen;
}

/** The first age at which a drop has reached `y`, for a `y` below where it eases in. */
export function ageAtHeight({ rules, spec }: Round, y: number): number {
  const easeLoss = (rules.drop.easeTicks * PACE.normal) / 2;
  return Math.ceil(((y - rules.field.spawnY) * PACE.normal) / spec.fall) + easeLoss;
}

export function ageOf(round: Round, drop: Drop): number {
  return round.fallClock - drop.at - (round.lags?.get(drop) ?? 0);
}

export function dropY(round: Round, drop: Drop): number {
  return heightAtAge(round, ageOf(round, drop));
}

export function isWelcome(drop: Drop, credits: number): boolean {
  if (drop.kind === 'item') return drop.price <= credits;
  return drop.kind === 'sponsor' || isHelpful(drop.powerUp);
}

/** What is worth catching is a little easier to catch than it looks. */
export function hitboxWidth(rules: ModeRules, drop: Drop, credits: number): number {
  const drawn = drop.kind === 'item' ? rules.drop.itemWidth : rules.drop.powerUpWidth;
  return isWelcome(drop, credits) ? (drawn * rules.drop.generousHitboxPercent) / 100 : drawn;
}

/** A drop is caught when the catcher's top edge lies in its lower half; after that it has passed. */
export function isAtCatcher(round: Round, drop: Drop): boolean {
  const above = round.rules.field.catchY - dropY(round, drop);
  return above >= 0 && above <= round.rules.drop.height / 2;
}

export function hasPassed(round: Round, drop: Drop): boolean {
  return drop.at <= round.fallClock && dropY(round, drop) > round.rules.field.catchY;
}

export const magnetReach = ({ rules, timers }: Round): number =>
  timers.magnet > 0 ? (rules.arcade?.magnetReach ?? 0) : 0;

/** A catcher nearer than this to a drop's centre is under it. */
export function reachFor(round: Round, drop: Drop): number {
  const { rules, remaining } = round;
  const pull = drop.kind === 'item' && drop.price <= remaining ? magnetReach(round) : 0;
  return (rules.catcher.width + hitboxWidth(rules, drop, remaining)) / 2 + pull;
}

export function touchesCatcher(round: Round, drop: Drop): boolean {
  return isAtCatcher(round, drop) && Math.abs(drop.x - round.catcherX) < reachFor(round, drop);
}
