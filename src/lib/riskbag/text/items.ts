import { plural } from '$lib/core/format';
import type { Item } from '$lib/riskbag/rules/items';
import type { Ruleset } from '$lib/riskbag/rules/ruleset';

export type CardType = 'defense' | 'heal' | 'utility' | 'attack' | 'fatal';

export const CARD_TYPES: Record<Item, CardType> = {
  firewall: 'defense',
  patch: 'heal',
  vpn: 'utility',
  reboot: 'utility',
  trojan: 'attack',
  phishing: 'attack',
  zeroDay: 'fatal',
  ddos: 'fatal',
  ransomware: 'fatal',
  logicBomb: 'fatal'
};

export const cardTypeName = (type: CardType): string =>
  ({
    defense: /* @wc-context: card */ 'Defence',
    heal: 'Heal',
    utility: /* @wc-context: card */ 'Utility',
    attack: 'Attack',
    fatal: 'Fatal'
  })[type];

export const cardName = (item: Item): string =>
  ({
    firewall: 'Firewall',
    patch: 'Sec. Patch',
    vpn: 'VPN',
    reboot: 'Reboot',
    trojan: 'Trojan',
    phishing: 'Phishing',
    zeroDay: /* @wc-include */ 'Zero-Day',
    ddos: 'DDoS Attack',
    ransomware: 'Ransomware',
    logicBomb: 'Logic Bomb'
  })[item];

export const cardEffect = (
  item: Item,
  { maxHp, trojanDraws, phishingTakes, ddosDraws }: Ruleset
): string =>
  ({
    firewall: 'Blocks 1 damage by itself, then breaks.',
    patch: `Gain 1 HP, up to ${maxHp}.`,
    vpn: 'Bank your hand now, and skip any forced draws.',
    reboot: 'Put the threats in your hand back in the bag.',
    trojan: plural(trojanDraws, [
      'One enemy gets # forced draw.',
      'One enemy gets # forced draws.'
    ]),
    phishing: plural(phishingTakes, [
      'Steal # material from one enemy.',
      'Steal up to # materials from one enemy.'
    ]),
    zeroDay: 'One enemy loses 1 HP.',
    ddos: plural(ddosDraws, [
      'Every enemy gets # forced draw.',
      'Every enemy gets # forced draws.'
    ]),
    ransomware: `Take 1 HP from one enemy, and gain it, up to ${maxHp}.`,
    logicBomb: 'Everyone loses 1 HP, even you. Ignores Firewalls.'
  })[item];
