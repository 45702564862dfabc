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
