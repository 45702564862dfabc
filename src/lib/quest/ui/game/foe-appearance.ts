import type { FoeShape } from '$lib/quest/art/foes';
import { ZONE_ART } from '$lib/quest/art/zones';
import { isBossFight, type Adventure } from '$lib/quest/rules/fight';
import type { HeroTraits } from '$lib/quest/rules/stats';
import { BOSS } from '$lib/quest/rules/tuning';
import { isStageOpen, LAST_SLOT, zoneOf } from '$lib/quest/rules/world';
import { bossName, companionName, minionName } from './names';

const MINIONS: FoeShape[] = ['slime', 'bat', 'shroom', 'imp', 'ghost', 'mimic', 'golem', 'drake'];
/** With no boss left to hunt, the hero patrols the known zones, this many trips in each. */
const PATROL_TRIPS = 4;

export interface FoeAppearance {
  name: string;
  shape: FoeShape;
  tint: string;
  role: 'minion' | 'champion' | 'boss';
}

export function zoneShown({ stage, trips }: Adventure, { gear }: HeroTraits): number {
  if (isStageOpen(stage, gear)) return zoneOf(stage);
  return Math.floor(trips / PATROL_TRIPS) % (zoneOf(stage - 1) + 1);
}

export function bossAppearanceAt(stage: number): FoeAppearance {
  const { bosses, tints } = ZONE_ART[zoneOf(stage)];
  const at = stage % BOSS.perZone;
  return { name: bossName(stage), shape: bosses[at], tint: tints.split(' ')[at], role: 'boss' };
}

/** What the foe of this fight looks like. It has no effect on the rules. */
export function foeAppearanceOf(adventure: Adventure, traits: HeroTraits): FoeAppearance {
  if (isBossFight(adventure, traits)) return bossAppearanceAt(adventure.stage);
  const { slot, trips } = adventure;
  const zone = zoneShown(adventure, traits);
  const kind = (slot + trips * 3) % MINIONS.length;
  const isChampion = slot === LAST_SLOT;
  return {
    name: minionName(zone, kind, isChampion),
    shape: MINIONS[kind],
    tint: ZONE_ART[zone].tints.split(' ')[(slot + trips + (trips >> 2)) % 4],
    role: isChampion ? 'champion' : 'minion'
  };
}

const BREED_TINTS = [
  '#8ff0c0',
  '#ffb894',
  '#8fd0ff',
  '#cfa8ff',
  '#ffc94f',
  '#ff5d7a',
  '#8fb85a',
  '#f4faff',
  '#d9854f',
  '#7a7ae6',
  '#c9f04f',
  '#ffb3d9',
  '#8f9bb3',
  '#3fc9c9',
  '#b05fb0',
  '#ffe14f'
];

/** Each companion is another pair of breed and kind, and differs in both from the one before. */
export function companionAt(index: number): FoeAppearance {
  const breed = index % BREED_TINTS.length;
  const kind = (index + Math.floor(index / BREED_TINTS.length)) % MINIONS.length;
  return {
    name: companionName(breed, kind),
    shape: MINIONS[kind],
    tint: BREED_TINTS[breed],
    role: 'minion'
  };
}
