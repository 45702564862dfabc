import { act, runDash, runSlowField, type ActionEvent, type Input } from './actions';
import { clampCatcher, dropY, strideNow } from './field';
import { findTouching } from './grid';
import { applyPowerUp, applyReward, runDownTimers } from './power-ups';
import {
  letsItemsPass,
  openSlot,
  willFall,
  paceOf,
  type ItemDrop,
  type PowerUpDrop,
  type Round,
  type SponsorDrop
} from './round';

export type RoundEvent =
  | { type: 'bought'; drop: ItemDrop; slot: number; doubled: boolean }
  | { type: 'overspent'; drop: ItemDrop }
  | { type: 'poweredUp'; drop: PowerUpDrop }
  | { type: 'rewarded'; drop: SponsorDrop }
  | { type: 'held'; drop: ItemDrop }
  | ActionEvent;

/** Moves `round` on by one tick, in place, and adds what happened to `events`. */
export function step(round: Round, input: Input, events?: RoundEvent[]): void {
  if (round.outcome) return;
  if (typeof input !== 'number') act(round, input, events);
  const move = typeof input === 'number' ? input : input.move;
  const isDashing = round.dash !== 0;
  if (isDashing) runDash(round);
  else round.catcherX = clampCatcher(round.rules, round.catcherX + move * strideNow(round));
  runClock(round);
  if (round.held && (--round.holdTicks <= 0 || round.ticksLeft === 0)) buyHeld(round, events);
  if (!isDashing) catchDrops(round, events);
  if (round.ticksLeft === 0) round.outcome ??= 'timeout';
}

/** The part of a tick that does not depend on where the catcher is. */
export function runClock(round: Round): void {
  if (round.leadTicks > 0) {
    round.leadTicks--;
    return;
  }
  round.fallClock += paceOf(round);
  // Sage's field slows the clock with the drops, or using it would cost time.
  if (round.timers.timeFreeze === 0 && round.slowFieldTicks % 2 === 0) round.ticksLeft--;
  if (round.slowFieldTicks > 0) runSlowField(round);
  runDownTimers(round);
  updateFalling(round);
}

function updateFalling(round: Round): void {
  const { drops, falling, rules } = round;
  while (round.nextDrop < drops.length && drops[round.nextDrop].at <= round.fallClock) {
    if (willFall(round, drops[round.nextDrop])) falling.push(round.nextDrop);
    round.nextDrop++;
  }
  const outOfSight = rules.field.height + rules.drop.height / 2;
  while (falling.length > 0 && dropY(round, drops[falling[0]]) > outOfSight) falling.shift();
}

export function catchDrops(round: Round, events?: RoundEvent[]): void {
  let place = findTouching(round, 0);
  while (place >= 0 && !round.outcome) {
    const drop = round.drops[round.falling[place]];
    if (drop.kind === 'item' && letsItemsPass(round)) {
      place++;
    } else {
      round.falling.splice(place, 1);
      if (drop.kind === 'item' && round.rules.hold) {
        round.held = drop;
        round.holdTicks = round.rules.hold.ticks;
        events?.push({ type: 'held', drop });
      } else if (drop.kind === 'item') {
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

/** If the last slot was locked meanwhile, the item goes on waiting for it. */
export function buyHeld(round: Round, events?: RoundEvent[]): void {
  const { held } = round;
  if (!held || openSlot(round) < 0) return;
  round.held = null;
  buy(round, held, events);
}

function buy(round: Round, drop: ItemDrop, events?: RoundEvent[]): void {
  if (drop.price > round.remaining) {
    round.outcome = 'bust';
    round.bustBy = drop;
    events?.push({ type: 'overspent', drop });
    return;
  }
  const slot = openSlot(round);
  const doubled = round.multiplier;
  const value = drop.value * (doubled ? round.rules.powerUps.multiplier.amount : 1);
  round.slots[slot] = { category: drop.category, price: drop.price, value };
  round.remaining -= drop.price;
  round.multiplier = false;
  if (!round.slots.includes(null))
    round.outcome = round.rules.mustSpendAll && round.remaining > 0 ? 'timeout' : 'cleared';
  events?.push({ type: 'bought', drop, slot, doubled });
}
