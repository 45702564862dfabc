import { eliminateAndAdvance } from './flow';
import { addToLog, hasFirewall, livingSeats, type Draft, type Match } from './match';
import { add, MATERIALS, materialsIn, noMaterials, takeAny, THREATS } from './pieces';
import { nextDraw, tallyDraw, tallyHit } from './tally';

/** Takes 1 HP, unless a Firewall blocks it and breaks. Returns whether the HP was lost. */
export function damage(match: Match, seat: number, ignoresFirewall = false): boolean {
  const victim = match.seats[seat];
  if (!ignoresFirewall && hasFirewall(victim)) {
    victim.items.splice(victim.items.indexOf('firewall'), 1);
    addToLog(match, { type: 'blocked', seat });
    return false;
  }
  addToLog(match, { type: 'damaged', seat, hp: --victim.hp });
  return true;
}

export function draw(draft: Draft, seat: number): void {
  const { match, rules, random } = draft;
  const { bag, hand } = match;
  const player = match.seats[seat];
  const risk = nextDraw(match, seat);
  const piece = takeAny(bag, random);
  hand[piece]++;
  player.forced = Math.max(0, player.forced - 1);
  addToLog(match, { type: 'drew', seat, piece });
  if (MATERIALS.some((material) => bag[material] === 0)) {
    add(bag, rules.refillPerPlayer, livingSeats(match).length);
    addToLog(match, { type: 'refill' });
  }

  const threat = THREATS.find((kind) => hand[kind] > 1);
  tallyDraw(match, seat, risk, threat !== undefined);
  if (!threat) return;
  addToLog(match, { type: 'bust', seat, threat, lost: materialsIn(hand) });
  player.forced = 0;
  if (threat === 'short' && damage(match, seat)) tallyHit(match, seat, risk);
  eliminateAndAdvance(draft, seat);
}

/** Ends the turn safely. The threats stay in the hand, which goes back in the bag. */
export function bank(draft: Draft, seat: number): void {
  const { match } = draft;
  const materials = noMaterials();
  add(materials, match.hand);
  add(match.hand, materials, -1);
  add(match.seats[seat].vault, materials);
  match.seats[seat].forced = 0;
  addToLog(match, { type: 'banked', seat, materials });
  eliminateAndAdvance(draft, seat);
}
