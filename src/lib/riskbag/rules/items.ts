/** The market shuffles this list, so a change to its order changes every version of the rules. */
export const ITEMS = [
  'firewall',
  'patch',
  'vpn',
  'reboot',
  'trojan',
  'phishing',
  'zeroDay',
  'ddos',
  'ransomware',
  'logicBomb'
] as const;

export type Item = (typeof ITEMS)[number];

/** These are used on one other player. */
export const TARGETED_ITEMS: readonly Item[] = ['trojan', 'phishing', 'zeroDay', 'ransomware'];
