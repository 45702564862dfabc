export const MATERIALS = ['pcb', 'blueprint', 'battery'] as const;
export const THREATS = ['short', 'virus'] as const;
export const PIECES = [...MATERIALS, ...THREATS] as const;

export type Material = (typeof MATERIALS)[number];
export type Threat = (typeof THREATS)[number];
export type Piece = (typeof PIECES)[number];
export type Materials = Record<Material, number>;
export type Pieces = Record<Piece, number>;

const cost = (pcb: number, blueprint: number, battery: number): Materials => ({
  pcb,
  blueprint,
  battery
});

export const ITEM_COSTS = {
  firewall: cost(2, 1, 0),
  patch: cost(0, 1, 2),
  vpn: cost(1, 1, 1),
  reboot: cost(1, 1, 1),
  trojan: cost(2, 1, 0),
  phishing: cost(0, 1, 2),
  zeroDay: cost(1, 1, 3),
  ddos: cost(2, 1, 2),
  ransomware: cost(3, 1, 2),
  logicBomb: cost(2, 1, 3)
};

export type Item = keyof typeof ITEM_COSTS;
export const ITEMS = Object.keys(ITEM_COSTS) as Item[];
export const AIMED_ITEMS: readonly Item[] = ['trojan', 'phishing', 'zeroDay', 'ransomware'];

export const RULES = {
  minPlayers: 2,
  maxPlayers: 8,
  startHp: 3,
  maxHp: 4,
  bagPerPlayer: { pcb: 6, blueprint: 4, battery: 6, short: 1, virus: 1 } satisfies Pieces,
  refillPerPlayer: cost(3, 2, 3),
  overclockFrom: 3,
  offers: 3,
  tradeGives: 3,
  trojanDraws: 3,
  ddosDraws: 2,
  phishingTakes: 2,
  marketSeconds: 60,
  sharedMarketSeconds: 20,
  /** Online only, and counted from the player's last move. */
  turnSeconds: 30,
  missesUntilBot: 3
};
