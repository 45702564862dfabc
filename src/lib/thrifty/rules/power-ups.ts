import type { PowerUpDrop, Round, SponsorDrop } from './round';

export function applyReward(round: Round, { reward, points }: SponsorDrop): void {
  if (reward === 'points') round.sponsorPoints += points;
  else applyPowerUp(round, { powerUp: reward, roll: 0 });
}

function startSpree(round: Round, spree: PowerUpDrop): void {
  round.sprees = [...round.sprees, spree];
  // Caught late in Sage's slow field, its items may be due already.
  round.drops.slice(0, round.nextDrop).forEach((drop, index) => {
    if (drop.kind === 'item' && drop.spree === spree) round.falling.push(index);
  });
  round.falling.sort((a, b) => a - b);
}

export function applyPowerUp(round: Round, drop: Pick<PowerUpDrop, 'powerUp' | 'roll'>): void {
  const { powerUp, roll } = drop;
  const { amount } = round.rules.powerUps[powerUp];
  const { timers } = round;
  switch (powerUp) {
    case 'budgetBoost':
      round.remaining += amount;
      return;
    case 'budgetDrain':
      round.remaining = Math.max(0, round.remaining - amount);
      return;
    case 'multiplier':
      round.multiplier = true;
      return;
    case 'pointDrain':
      round.pointDrains++;
      return;
    case 'spree':
      return startSpree(round, drop as PowerUpDrop);
    case 'slowMotion':
      timers.speedUp = 0;
      break;
    case 'speedUp':
      timers.slowMotion = 0;
      break;
    case 'slotLock':
      if (round.lockedSlot < 0) {
        const empty = round.slots.flatMap((slot, index) => (slot ? [] : [index]));
        round.lockedSlot = empty[roll % empty.length];
      }
      break;
  }
  timers[powerUp] = amount;
}

export function runDownTimers(round: Round): void {
  const { timers } = round;
  if (timers.slowMotion > 0) timers.slowMotion--;
  if (timers.speedUp > 0) timers.speedUp--;
  if (timers.hint > 0) timers.hint--;
  if (timers.timeFreeze > 0) timers.timeFreeze--;
  if (timers.haste > 0) timers.haste--;
  if (timers.vision > 0) timers.vision--;
  if (timers.magnet > 0) timers.magnet--;
  if (timers.slotLock > 0 && --timers.slotLock === 0) round.lockedSlot = -1;
}
