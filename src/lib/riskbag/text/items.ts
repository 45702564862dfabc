import type { Item } from '$lib/riskbag/rules/items';
import type { Ruleset } from '$lib/riskbag/rules/ruleset';

export type CardType = 'Defense' | 'Heal' | 'Utility' | 'Attack' | 'Fatal';

interface Card {
  name: string;
  type: CardType;
  effect: (rules: Ruleset) => string;
}

export const CARDS: Record<Item, Card> = {
  firewall: {
    name: 'Firewall',
    type: 'Defense',
    effect: () => 'Blocks 1 damage by itself, then breaks.'
  },
  patch: { name: 'Sec. Patch', type: 'Heal', effect: ({ maxHp }) => `Gain 1 HP, up to ${maxHp}.` },
  vpn: {
    name: 'VPN',
    type: 'Utility',
    effect: () => 'Bank your hand now, and skip any forced draws.'
  },
  reboot: {
    name: 'Reboot',
    type: 'Utility',
    effect: () => 'Put the threats in your hand back in the bag.'
  },
  trojan: {
    name: 'Trojan',
    type: 'Attack',
    effect: ({ trojanDraws }) =>
      trojanDraws === 1
        ? 'One enemy gets 1 forced draw.'
        : `One enemy gets ${trojanDraws} forced draws.`
  },
  phishing: {
    name: 'Phishing',
    type: 'Attack',
    effect: ({ phishingTakes }) =>
      phishingTakes === 1
        ? 'Steal 1 material from one enemy.'
        : `Steal up to ${phishingTakes} materials from one enemy.`
  },
  zeroDay: { name: 'Zero-Day', type: 'Fatal', effect: () => 'One enemy loses 1 HP.' },
  ddos: {
    name: 'DDoS Attack',
    type: 'Fatal',
    effect: ({ ddosDraws }) =>
      ddosDraws === 1
        ? 'Every enemy gets 1 forced draw.'
        : `Every enemy gets ${ddosDraws} forced draws.`
  },
  ransomware: {
    name: 'Ransomware',
    type: 'Fatal',
    effect: ({ maxHp }) => `Take 1 HP from one enemy, and gain it, up to ${maxHp}.`
  },
  logicBomb: {
    name: 'Logic Bomb',
    type: 'Fatal',
    effect: () => 'Everyone loses 1 HP, even you. Ignores Firewalls.'
  }
};
