import type { Ruleset } from '$lib/riskbag/rules/ruleset';

/** Frozen: stored matches and rooms are played by these numbers. Other numbers are a new version. */
export const V1: Ruleset = {
  version: 1,
  minPlayers: 2,
  maxPlayers: 8,
  startHp: 3,
  maxHp: 4,
  bagPerPlayer: { pcb: 6, blueprint: 4, battery: 6, short: 1, virus: 1 },
  refillPerPlayer: { pcb: 3, blueprint: 2, battery: 3 },
  overclock: { fromRound: 3, shortsPerPlayer: 1, drawsPerRound: 1 },
  costs: {
    firewall: { pcb: 2, blueprint: 1, battery: 0 },
    patch: { pcb: 0, blueprint: 1, battery: 2 },
    vpn: { pcb: 1, blueprint: 1, battery: 1 },
    reboot: { pcb: 1, blueprint: 1, battery: 1 },
    trojan: { pcb: 2, blueprint: 1, battery: 0 },
    phishing: { pcb: 0, blueprint: 1, battery: 2 },
    zeroDay: { pcb: 1, blueprint: 1, battery: 3 },
    ddos: { pcb: 2, blueprint: 1, battery: 2 },
    ransomware: { pcb: 3, blueprint: 1, battery: 2 },
    logicBomb: { pcb: 2, blueprint: 1, battery: 3 }
  },
  offers: 3,
  tradeGives: 3,
  trojanDraws: 3,
  ddosDraws: 2,
  phishingTakes: 2,
  marketSeconds: 60,
  sharedMarketSeconds: 20,
  turnSeconds: 30,
  missesUntilBot: 3,
  botCaution: { careful: 1, steady: 1, bold: 1 },
  keepsTallies: false
};
