import { eliminateAndAdvance } from './flow';
import type { Item } from './items';
import { addToLog, livingSeats, type Draft } from './match';
import { add, noMaterials, takeAny, THREATS, totalOf } from './pieces';
import { bank, damage } from './turn';

function heal({ match, rules }: Draft, seat: number): void {
  if (match.seats[seat].hp === rules.maxHp) return;
  match.seats[seat].hp++;
  addToLog(match, { type: 'healed', seat });
}

/** For an item that takes no target, `target` is the player's own seat. */
type Effect = (draft: Draft, seat: number, target: number) => void;

const EFFECTS: Record<Exclude<Item, 'firewall'>, Effect> = {
  patch: heal,
  vpn: bank,
  reboot({ match: { hand, bag } }) {
    for (const threat of THREATS) {
      bag[threat] += hand[threat];
      hand[threat] = 0;
    }
  },
  trojan({ match, rules }, _, target) {
    match.seats[target].forced += rules.trojanDraws;
  },
  phishing({ match, rules, random }, seat, target) {
    const { vault } = match.seats[target];
    const materials = noMaterials();
    while (totalOf(materials) < rules.phishingTakes && totalOf(vault) > 0)
      add(materials, { [takeAny(vault, random)]: 1 });
    add(match.seats[seat].vault, materials);
    addToLog(match, { type: 'stole', seat, materials });
  },
  zeroDay: ({ match }, _, target) => damage(match, target),
  ddos({ match, rules }, seat) {
    for (const enemy of livingSeats(match))
      if (enemy !== seat) match.seats[enemy].forced += rules.ddosDraws;
  },
  ransomware(draft, seat, target) {
    if (damage(draft.match, target)) heal(draft, seat);
  },
  logicBomb({ match }) {
    for (const victim of livingSeats(match)) damage(match, victim, true);
  }
};

export function useItem(draft: Draft, seat: number, item: Item, target?: number): void {
  if (item === 'firewall') return;
  const { items } = draft.match.seats[seat];
  items.splice(items.indexOf(item), 1);
  addToLog(draft.match, { type: 'used', seat, item, target });
  EFFECTS[item](draft, seat, target ?? seat);
  // A VPN has already ended the turn.
  if (item !== 'vpn') eliminateAndAdvance(draft);
}
