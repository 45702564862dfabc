import { catcherStride, clampCatcher, dropY } from './field';
import { findTouching } from './grid';
import { applyPowerUp, applyReward, runDownTimers } from './power-ups';
import {
  openSlot,
  paceOf,
  type ItemDrop,
  type Move,
  type PowerUpDrop,
  type Round,
  type SponsorDrop
} from './round';

export type RoundEvent =
  | { type: 'bought'; drop: ItemDrop; slot: number; doubled: boolean }
  | { type: 'overspent'; drop: ItemDrop }
  | { type: 'poweredUp'; drop: PowerUpDrop }
  | { type: 'rewarded'; drop: SponsorDrop };

/** Moves `round` on by one tick, in place, and adds what was caught to `events`. */
export function step(round: Round, move: Move, events?: RoundEvent[]): void {
  if (round.outcome) return;
  round.catcherX = clampCatcher(round.tuning, round.catcherX + move * catcherStride(round.tuning));
  runClock(round);
  catchDrops(round, events);
  if (round.ticksLeft === 0) round.outcome ??= 'timeout';
}

/** The part of a tick that does not depend on where the catcher is. */
export function runClock(round: Round): void {
  if (round.leadTicks > 0) {
    round.leadTicks--;
    return;
  }
  round.fallClock += paceOf(round);
  if (round.timers.timeFreeze === 0) round.ticksLeft--;
  runDownTimers(round);
  updateFalling(round);
}

function updateFalling(round: Round): void {
  const { drops, falling, tuning } = round;
  while (round.nextDrop < drops.length && drops[round.nextDrop].at <= round.fallClock) {
    falling.push(round.nextDrop++);
  }
  const outOfSight = tuning.field.height + tuning.drop.height / 2;
  while (falling.length > 0 && dropY(round, drops[falling[0]]) > outOfSight) falling.shift();
}

export function catchDrops(round: Round, events?: RoundEvent[]): void {
  let place = findTouching(round, 0);
  while (place >= 0 && !round.outcome) {
    const drop = round.drops[round.falling[place]];
    if (drop.kind === 'item' && openSlot(round) < 0) {
      place++;
    } else {
      round.falling.splice(place, 1);
      if (drop.kind === 'item') {
        buy(round, drop, events);
      } else if (drop.kind === 'sponsor') {
        applyReward(round, drop);
        events?.push({ type: 'rewarded', drop });
      } else {
        applyPowerUp(round, drop);
        events?.push({ type: 'poweredUp', drop });
      }
    }
    place = findTouching(round, place);
  }
}

function buy(round: Round, drop: ItemDrop, events?: RoundEvent[]): void {
  if (drop.price > round.remaining) {
    round.outcome = 'bust';
    events?.push({ type: 'overspent', drop });
    return;
  }
  const slot = openSlot(round);
  const doubled = round.multiplier;
  const value = drop.value * (doubled ? round.tuning.powerUps.multiplier.amount : 1);
  round.slots[slot] = { category: drop.category, price: drop.price, value };
  round.remaining -= drop.price;
  round.multiplier = false;
  if (!round.slots.includes(null)) round.outcome = 'cleared';
  events?.push({ type: 'bought', drop, slot, doubled });
}
