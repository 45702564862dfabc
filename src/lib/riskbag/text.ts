import { countOf } from '$lib/core/format';
import { isolated } from '$lib/core/names';
import type { LogEntry, Temperament } from './rules/match';
import { MATERIALS, RULES, type Item, type Materials, type Piece } from './rules/tuning';

export const PIECE_NAMES: Record<Piece, string> = {
  pcb: 'PCB',
  blueprint: 'Blueprint',
  battery: 'Battery',
  short: 'Short-Circuit',
  virus: 'Virus'
};

export const CARD_COLOURS = {
  Defense: '#5ad7ff',
  Heal: '#4dff9a',
  Utility: '#ffd23c',
  Attack: '#ff9b5e',
  Fatal: '#ff6f8b'
};

interface Card {
  name: string;
  type: keyof typeof CARD_COLOURS;
  effect: string;
}

export const CARDS: Record<Item, Card> = {
  firewall: {
    name: 'Firewall',
    type: 'Defense',
    effect: 'Absorbs 1 damage by itself, then breaks'
  },
  patch: { name: 'Sec. Patch', type: 'Heal', effect: `+1 HP, up to ${RULES.maxHp}` },
  vpn: {
    name: 'VPN',
    type: 'Utility',
    effect: 'Bank your hand and end the turn, forced draws or not'
  },
  reboot: {
    name: 'Reboot',
    type: 'Utility',
    effect: 'Put the threats in your hand back in the bag'
  },
  trojan: {
    name: 'Trojan',
    type: 'Attack',
    effect: `One enemy must draw ${RULES.trojanDraws} more`
  },
  phishing: {
    name: 'Phishing',
    type: 'Attack',
    effect: `Steal up to ${RULES.phishingTakes} materials from one vault`
  },
  zeroDay: { name: 'Zero-Day', type: 'Fatal', effect: '1 damage to one enemy' },
  ddos: {
    name: 'DDoS Attack',
    type: 'Fatal',
    effect: `Every enemy must draw ${RULES.ddosDraws} more`
  },
  ransomware: {
    name: 'Ransomware',
    type: 'Fatal',
    effect: '1 damage to one enemy, and you heal 1'
  },
  logicBomb: {
    name: 'Logic Bomb',
    type: 'Fatal',
    effect: '1 damage to everyone, you too, through Firewalls'
  }
};

export const TEMPERAMENT_NAMES: Record<Temperament, string> = {
  careful: 'Careful',
  steady: 'Steady',
  bold: 'Bold'
};

export const listOf = (names: string[]): string => new Intl.ListFormat('en').format(names);

export function materialsText(materials: Materials): string {
  const held = MATERIALS.filter((material) => materials[material] > 0);
  return (
    held.map((material) => `${materials[material]} ${PIECE_NAMES[material]}`).join(', ') ||
    'nothing'
  );
}

export const placeName = (place: number): string =>
  `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;

export function logLine(entry: LogEntry, names: string[]): string {
  const nameOf = (seat: number): string => isolated(names[seat]);
  const who = 'seat' in entry ? nameOf(entry.seat) : '';
  switch (entry.type) {
    case 'round':
      return `Round ${entry.round}${entry.forced ? `. Overclock: more Short-Circuits, and ${countOf(entry.forced, 'forced draw')} each` : ''}`;
    case 'drew':
      return `${who} draws a ${PIECE_NAMES[entry.piece]}`;
    case 'bust':
      return `Second ${PIECE_NAMES[entry.threat]}! ${who} loses ${countOf(entry.lost, 'material')}`;
    case 'banked':
      return `${who} banks ${materialsText(entry.materials)}`;
    case 'stole':
      return `${who} steals ${materialsText(entry.materials)}`;
    case 'damaged':
      return `${who} takes 1 damage, down to ${entry.hp} HP`;
    case 'used':
      return `${who} runs ${CARDS[entry.item].name}${entry.target === undefined ? '' : ` on ${nameOf(entry.target)}`}`;
    case 'bought':
      return `${who} buys ${CARDS[entry.item].name}`;
    case 'traded':
      return `${who} trades for a ${PIECE_NAMES[entry.get]}`;
    default:
      return {
        market: 'The Black Market opens',
        refill: 'A material ran out, so the bag is restocked',
        over: 'The match is over',
        turn: `${who} is up`,
        blocked: `${who}’s Firewall absorbs it, and breaks`,
        healed: `${who} heals 1 HP`,
        out: `${who} is out`,
        quit: `${who} quits`,
        timedOut: `${who} ran out of time`,
        away: `A bot takes ${who}’s seat until they return`,
        back: `${who} is back`
      }[entry.type];
  }
}
