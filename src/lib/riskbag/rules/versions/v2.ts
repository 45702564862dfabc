import type { Ruleset } from '$lib/riskbag/rules/ruleset';
import { V1 } from './v1';

/** More threats and cheaper items than version 1, so that the first turn is already a gamble. */
export const V2: Ruleset = {
  ...V1,
  version: 2,
  // A large bag changes little in one round, so those who draw first gain little.
  bagPerPlayer: { pcb: 12, blueprint: 10, battery: 12, short: 4, virus: 4 },
  refillPerPlayer: { pcb: 6, blueprint: 5, battery: 6 },
  overclock: { fromRound: 3, shortsPerPlayer: 2, drawsPerRound: 1 },
  costs: {
    firewall: { pcb: 2, blueprint: 1, battery: 1 },
    patch: { pcb: 1, blueprint: 1, battery: 2 },
    vpn: { pcb: 1, blueprint: 1, battery: 0 },
    reboot: { pcb: 0, blueprint: 1, battery: 1 },
    trojan: { pcb: 1, blueprint: 0, battery: 1 },
    phishing: { pcb: 0, blueprint: 1, battery: 1 },
    zeroDay: { pcb: 1, blueprint: 1, battery: 2 },
    ddos: { pcb: 2, blueprint: 0, battery: 1 },
    ransomware: { pcb: 2, blueprint: 2, battery: 2 },
    logicBomb: { pcb: 1, blueprint: 1, battery: 1 }
  },
  phishingTakes: 3,
  botCaution: { careful: 1.8, steady: 1, bold: 0.65 },
  keepsTallies: true
};
