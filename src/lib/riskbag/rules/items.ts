import { settle } from './flow';
import { livingSeats, note, type Match, type Play } from './match';
import { add, noMaterials, takeAny, totalOf } from './pieces';
import { RULES, THREATS, type Item } from './tuning';
import { bank, damage } from './turn';

function heal(match: Match, seat: number): void {
  if (match.seats[seat].hp === RULES.maxHp) return;
  match.seats[seat].hp++;
  note(match, { type: 'healed', seat });
}

/** `target` is the user's own seat for an item that takes no aim. */
type Effect = (play: Play, seat: number, target: number) => void;

const EFFECTS: Record<Exclude<Item, 'firewall'>, Effect> = {
  patch: ({ match }, seat) => heal(match, seat),
  vpn: bank,
  reboot({ match: { hand, bag } }) {
    // A hand never holds more than one of each, which is as many as a Reboot returns.
    for (const threat of THREATS) [bag[threat], hand[threat]] = [bag[threat] + hand[threat], 0];
  },
  trojan({ match }, _, target) {
    match.seats[target].forced += RULES.trojanDraws;
  },
  phishing({ match, random }, seat, target) {
    const { vault } = match.seats[target];
    const materials = noMaterials();
    while (totalOf(materials) < RULES.phishingTakes && totalOf(vault) > 0)
      add(materials, { [takeAny(vault, random)]: 1 });
    add(match.seats[seat].vault, materials);
    note(match, { type: 'stole', seat, materials });
  },
  zeroDay: ({ match }, _, target) => damage(match, target),
  ddos({ match }, seat) {
    for (const enemy of livingSeats(match))
      if (enemy !== seat) match.seats[enemy].forced += RULES.ddosDraws;
  },
  ransomware({ match }, seat, target) {
    if (damage(match, target)) heal(match, seat);
  },
  logicBomb({ match }) {
    for (const victim of livingSeats(match)) damage(match, victim, true);
  }
};

export function useItem(play: Play, seat: number, item: Item, target?: number): void {
  if (item === 'firewall') return;
  const { items } = play.match.seats[seat];
  items.splice(items.indexOf(item), 1);
  note(play.match, { type: 'used', seat, item, target });
  EFFECTS[item](play, seat, target ?? seat);
  if (item !== 'vpn') settle(play);
}
