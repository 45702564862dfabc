import type { BotStyle } from '$lib/riskbag/rules/match';
import { MATERIALS, type Material, type Materials, type Piece } from '$lib/riskbag/rules/pieces';

export const PIECE_NAMES: Record<Piece, string> = {
  pcb: 'PCB',
  blueprint: 'Blueprint',
  battery: 'Battery',
  short: 'Short-Circuit',
  virus: 'Virus'
};

const PLURAL_NAMES: Record<Material, string> = {
  pcb: 'PCBs',
  blueprint: 'Blueprints',
  battery: 'Batteries'
};

export const BOT_STYLE_NAMES: Record<BotStyle, string> = {
  careful: 'Careful',
  steady: 'Steady',
  bold: 'Bold'
};

export const BOT_LABELS: Record<BotStyle, string> = {
  careful: 'Careful bot',
  steady: 'Steady bot',
  bold: 'Bold bot'
};

const lists = new Intl.ListFormat('en');
export const formatList = (names: string[]): string => lists.format(names);

/** Such as "2 PCBs and 1 Battery". It is empty when there are none. */
export function materialList(materials: Materials): string {
  const counted = (kind: Material): string =>
    materials[kind] === 1 ? `1 ${PIECE_NAMES[kind]}` : `${materials[kind]} ${PLURAL_NAMES[kind]}`;
  return formatList(MATERIALS.filter((kind) => materials[kind] > 0).map(counted));
}

export const placeName = (place: number): string =>
  `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
