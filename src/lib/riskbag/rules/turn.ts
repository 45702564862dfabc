import { settle } from './flow';
import { livingSeats, note, type Match, type Play } from './match';
import { add, noMaterials, takeAny, totalOf } from './pieces';
import { MATERIALS, RULES, THREATS } from './tuning';

/** Whether it got through. A Firewall takes the blow instead, and breaks. */
export function damage(match: Match, seat: number, ignoresFirewall = false): boolean {
  const victim = match.seats[seat];
  if (!ignoresFirewall && victim.items.includes('firewall')) {
    victim.items.splice(victim.items.indexOf('firewall'), 1);
    note(match, { type: 'blocked', seat });
    return false;
  }
  note(match, { type: 'damaged', seat, hp: --victim.hp });
  return true;
}

export function draw(play: Play, seat: number): void {
  const { match, random } = play;
  const { bag, hand } = match;
  const player = match.seats[seat];
  const piece = takeAny(bag, random);
  hand[piece]++;
  player.forced = Math.max(0, player.forced - 1);
  note(match, { type: 'drew', seat, piece });
  if (MATERIALS.some((material) => bag[material] === 0)) {
    add(bag, RULES.refillPerPlayer, livingSeats(match).length);
    note(match, { type: 'refill' });
  }

  const threat = THREATS.find((kind) => hand[kind] > 1);
  if (!threat) return;
  note(match, { type: 'bust', seat, threat, lost: totalOf({ ...hand, short: 0, virus: 0 }) });
  player.forced = 0;
  if (threat === 'short') damage(match, seat);
  settle(play, seat);
}

/** Ends the turn safely. The threats stay in the hand, which goes back in the bag. */
export function bank(play: Play, seat: number): void {
  const { match } = play;
  const materials = noMaterials();
  add(materials, match.hand);
  add(match.hand, materials, -1);
  add(match.seats[seat].vault, materials);
  match.seats[seat].forced = 0;
  note(match, { type: 'banked', seat, materials });
  settle(play, seat);
}
