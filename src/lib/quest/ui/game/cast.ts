import type { FoeShape } from '$lib/quest/art/foes';
import { ZONE_ART } from '$lib/quest/art/zones';
import { isBossFight, type Adventure } from '$lib/quest/rules/fight';
import type { Means } from '$lib/quest/rules/stats';
import { BOSS } from '$lib/quest/rules/tuning';
import { isOpen, LAST_SLOT, zoneOf } from '$lib/quest/rules/world';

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

export interface Actor {
  name: string;
  shape: FoeShape;
  tint: string;
  rank: 'minion' | 'champion' | 'boss';
}

export function zoneShown({ stage, trips }: Adventure, { gear }: Means): number {
  if (isOpen(stage, gear)) return zoneOf(stage);
  return Math.floor(trips / PATROL_TRIPS) % (zoneOf(stage - 1) + 1);
}

export function bossAt(stage: number): Actor {
  const { bosses, tints } = ZONE_ART[zoneOf(stage)];
  const [name, shape] = bosses[stage % BOSS.perZone];
  return { name, shape, tint: tints.split(' ')[stage % BOSS.perZone], rank: 'boss' };
}

/** What the foe of this fight looks like. Its looks change nothing in the rules. */
export function actorOf(adventure: Adventure, means: Means): Actor {
  if (isBossFight(adventure, means)) return bossAt(adventure.stage);
  const { slot, trips } = adventure;
  const { word, tints } = ZONE_ART[zoneShown(adventure, means)];
  const [kind, shape] = MINIONS[(slot + trips * 3) % MINIONS.length];
  const isChampion = slot === LAST_SLOT;
  return {
    name: `${isChampion ? 'Great ' : ''}${word} ${kind}`,
    shape,
    tint: tints.split(' ')[(slot + trips + (trips >> 2)) % 4],
    rank: isChampion ? 'champion' : 'minion'
  };
}
