import { formatList, plural } from '$lib/core/format';
import type { BotStyle } from '$lib/riskbag/rules/match';
import { MATERIALS, type Materials, type Piece } from '$lib/riskbag/rules/pieces';

export const pieceName = (piece: Piece): string =>
  ({
    pcb: 'PCB',
    blueprint: 'Blueprint',
    battery: /* @wc-context: piece */ 'Battery',
    short: /* @wc-include */ 'Short-Circuit',
    virus: 'Virus'
  })[piece];

export const botStyleName = (bot: BotStyle): string =>
  ({
    careful: /* @wc-context: bot */ 'Careful',
    steady: /* @wc-context: bot */ 'Steady',
    bold: /* @wc-context: bot */ 'Bold'
  })[bot];

export const botLabel = (bot: BotStyle): string =>
  ({ careful: 'Careful bot', steady: 'Steady bot', bold: 'Bold bot' })[bot];

/** A match stores a person who gave no name under `unnamedPlayer`, whatever the language. */
export function playerName(stored: string): string {
  const number = /^Player (\d)$/.exec(stored)?.[1];
  return number ? `Player ${number}` : stored;
}

/** Such as "2 PCBs and 1 Battery". It is empty when there are none. */
export function materialList(materials: Materials): string {
  const counted = {
    pcb: plural(materials.pcb, ['# PCB', '# PCBs']),
    blueprint: plural(materials.blueprint, ['# Blueprint', '# Blueprints']),
    battery: plural(materials.battery, ['# Battery', '# Batteries'])
  };
  return formatList(MATERIALS.filter((kind) => materials[kind] > 0).map((kind) => counted[kind]));
}

/** There are eight places at most. */
export const placeName = (place: number): string =>
  [/* @wc-include */ '1st', /* @wc-include */ '2nd', /* @wc-include */ '3rd'][place - 1] ??
  /* @wc-include */ `${place}th`;
