import type { FoeShape } from '$lib/quest/art/foes';
import { ZONE_ART } from '$lib/quest/art/zones';
import { isBossFight, type Adventure } from '$lib/quest/rules/fight';
import type { HeroTraits } from '$lib/quest/rules/stats';
import { BOSS } from '$lib/quest/rules/tuning';
import { isStageOpen, LAST_SLOT, zoneOf } from '$lib/quest/rules/world';

const MINIONS: [string, FoeShape][] = [
  ['Slime', 'slime'],
  ['Bat', 'bat'],
  ['Shroom', 'shroom'],
  ['Imp', 'imp'],
  ['Ghost', 'ghost'],
  ['Mimic', 'mimic'],
  ['Golem', 'golem'],
  ['Drake', 'drake']
];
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
  const [name, shape] = bosses[stage % BOSS.perZone];
  return { name, shape, tint: tints.split(' ')[stage % BOSS.perZone], role: 'boss' };
}

/** What the foe of this fight looks like. It has no effect on the rules. */
export function foeAppearanceOf(adventure: Adventure, traits: HeroTraits): FoeAppearance {
  if (isBossFight(adventure, traits)) return bossAppearanceAt(adventure.stage);
  const { slot, trips } = adventure;
  const { foePrefix, tints } = ZONE_ART[zoneShown(adventure, traits)];
  const [kind, shape] = MINIONS[(slot + trips * 3) % MINIONS.length];
  const isChampion = slot === LAST_SLOT;
  return {
    name: isChampion ? `Great ${foePrefix} ${kind}` : `${foePrefix} ${kind}`,
    shape,
    tint: tints.split(' ')[(slot + trips + (trips >> 2)) % 4],
    role: isChampion ? 'champion' : 'minion'
  };
}

const BREEDS = Object.entries({
  Mint: '#8ff0c0',
  Peach: '#ffb894',
  Sky: '#8fd0ff',
  Lilac: '#cfa8ff',
  Honey: '#ffc94f',
  Cherry: '#ff5d7a',
  Moss: '#8fb85a',
  Snow: '#f4faff',
  Copper: '#d9854f',
  Indigo: '#7a7ae6',
  Lime: '#c9f04f',
  Rose: '#ffb3d9',
  Slate: '#8f9bb3',
  Lagoon: '#3fc9c9',
  Plum: '#b05fb0',
  Golden: '#ffe14f'
});

/** Each companion is another pair of breed and kind, and differs in both from the one before. */
export function companionAt(index: number): FoeAppearance {
  const [breed, tint] = BREEDS[index % BREEDS.length];
  const [kind, shape] = MINIONS[(index + Math.floor(index / BREEDS.length)) % MINIONS.length];
  return { name: `${breed} ${kind}`, shape, tint, role: 'minion' };
}
