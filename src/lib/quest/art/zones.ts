// A zone is drawn in a box of 400 by 240, with the ground from y = 176 down.
import { oval, star, type Layer } from '$lib/core/art';
import type { FoeShape } from './foes';
import { CREAM, placed, shade, shine, WOOD } from './layers';

/** Each stands on the origin. */
const SCENERY = {
  tree: (fill: string): Layer[] => [
    { d: 'M-4 0v-30h8V0z', fill: WOOD },
    { d: 'M-16-22a15 15 0 0 1-3-28 19 19 0 0 1 38 0 15 15 0 0 1-3 28z', fill },
    shine(oval(-6, -54, 7, 5), 0.25)
  ],
  pine: (fill: string): Layer[] => [
    { d: 'M-3 0v-14h6V0z', fill: WOOD },
    { d: 'M0-74l15 24H8l13 20h-9l13 19h-50l13-19h-9l13-20h-7z', fill },
    shade('M0-74l15 24H8l13 20h-9l13 19H0z')
  ],
  crystal: (fill: string): Layer[] => [
    { d: 'M-8 0l-3-42 10-16 11 16L7 0l6-28 12-6 1 12L14 0h-28l-10-20 3-9 9 7z', fill },
    shine('M-8 0l-3-42 10-16V0z')
  ],
  toadstool: (fill: string): Layer[] => [
    { d: 'M-6 0q3-20 1-40H6Q4-20 7 0z', fill: CREAM },
    { d: 'M-26-36Q-22-62 0-62t26 26q-26 6-52 0z', fill },
    shine(oval(-9, -49, 5, 4) + oval(11, -45, 4, 3), 0.7)
  ],
  palm: (fill: string): Layer[] => [
    { d: 'M-3 0Q2-26-2-54h5Q10-26 5 0z', fill: WOOD },
    {
      d: 'M0-52q-18-4-30 10 2-22 24-17-10-8-18-7 14-10 25 4 12-14 27-4-12 1-19 8 20-4 23 17Q18-56 0-52z',
      fill
    }
  ],
  tower: (fill: string): Layer[] => [
    { d: 'M-12 0v-48h24V0z', fill: CREAM },
    shade('M4 0v-48h8V0zM-5-26v-8q3-6 6 0v8z'),
    { d: 'M-17-46 0-78l17 32z', fill }
  ]
};

export interface ZoneArt {
  /** The sky above and below, far and near hills, the ground, and the scenery. */
  colours: string;
  scenery: keyof typeof SCENERY;
  tints: string;
  bosses: FoeShape[];
}

// @wc-ignore
export const ZONE_ART: ZoneArt[] = [
  {
    colours: '#6cc6ff #dff6ff #a5dcae #74c779 #9bdc6c #3fa65a',
    scenery: 'tree',
    tints: '#ff8fb1 #b18cff #ff9a52 #5fc9f5',
    bosses: ['slime', 'imp', 'shroom', 'drake']
  },
  {
    colours: '#ffc36e #fff2cc #e8b877 #c9904f #b9c95a #e2622b',
    scenery: 'pine',
    tints: '#6fd08c #ff7d7d #7fa8ff #d58cff',
    bosses: ['bat', 'mimic', 'ghost', 'golem']
  },
  {
    colours: '#8fd9c4 #f0ffd9 #8cc4a8 #5ba38c #86c27a #c76be0',
    scenery: 'toadstool',
    tints: '#c9f04f #d58cff #ffb14f #ff8fb1',
    bosses: ['shroom', 'slime', 'ghost', 'bat']
  },
  {
    colours: '#4fb8ff #d6f4ff #54d0e0 #2fb0d6 #ffe39a #2fae6b',
    scenery: 'palm',
    tints: '#ff7d6b #5fd6c0 #8f9dff #ff9ad5',
    bosses: ['imp', 'mimic', 'golem', 'drake']
  },
  {
    colours: '#8fb8ff #f2f8ff #c9dcf7 #a6c2ea #f4faff #4f9aa8',
    scenery: 'pine',
    tints: '#6fd3ff #a99cff #7fe6cf #ff9ab8',
    bosses: ['ghost', 'slime', 'golem', 'drake']
  },
  {
    colours: '#6a5acd #d3b8ff #8d75dd #6f58c4 #b39ceb #7ff0e2',
    scenery: 'crystal',
    tints: '#ffb14f #7fe67f #ff8fb1 #6fd3ff',
    bosses: ['bat', 'imp', 'mimic', 'shroom']
  },
  {
    colours: '#ff8f6b #ffe9b0 #f7b267 #ea9648 #ffd685 #d1495b',
    scenery: 'crystal',
    tints: '#ff6b4f #c76be0 #5fc9b0 #ff5d8f',
    bosses: ['slime', 'imp', 'ghost', 'drake']
  },
  {
    colours: '#ff9ad5 #fff0f6 #ffd0ea #ffffff #e9e4ff #7f8cff',
    scenery: 'tower',
    tints: '#5fc9f5 #ffb14f #8fe06b #b18cff',
    bosses: ['bat', 'slime', 'mimic', 'ghost']
  },
  {
    colours: '#ffb84f #fff8d6 #ffd97a #f2b84b #fff0b8 #2f7fe0',
    scenery: 'tower',
    tints: '#7f8cff #ff6b8f #4fd0b0 #a06be0',
    bosses: ['shroom', 'golem', 'imp', 'drake']
  }
];

const CLOUD = 'M-22 0a9 9 0 0 1 3-17 14 14 0 0 1 26-4 11 11 0 0 1 17 8A7 7 0 0 1 22 0z';
const HILLS = [
  'M0 130q50-44 110-10t120-14 170 18v60H0z',
  'M0 140l50-52 40 36 56-58 64 66 50-40 44 32 46-44 50 52v52H0z'
];
const SCENERY_SPOTS = [
  [18, 180, 1.15],
  [66, 172, 0.6],
  [188, 170, 0.5],
  [222, 173, 0.68],
  [352, 172, 0.7],
  [390, 182, 1.2]
];

export function zoneLayers(zone: number): Layer[] {
  const { colours, scenery } = ZONE_ART[zone];
  const [, , far, near, ground, accent] = colours.split(' ');
  return [
    shine(oval(318, 66, 34), 0.25),
    shine(oval(318, 66, 22), 0.7),
    ...placed([shine(CLOUD, 0.85)], 70, 72, 1.1),
    ...placed([shine(CLOUD, 0.6)], 214, 50, 0.8),
    { d: HILLS[['pine', 'crystal'].includes(scenery) ? 1 : 0], fill: far },
    { d: 'M0 156q70-30 140-6t140-6 120 8v40H0z', fill: near },
    ...SCENERY_SPOTS.flatMap(([x, y, scale]) => placed(SCENERY[scenery](accent), x, y, scale)),
    { d: 'M0 178q200-14 400 0v62H0z', fill: ground },
    shine('M0 200q200-16 400 0v24q-200-12-400 0z', 0.3),
    ...[34, 120, 206, 290, 372].map((x, at): Layer => ({
      d: star(5, 4, 2),
      fill: accent,
      at: [x, at % 2 ? 231 : 188, 1]
    }))
  ];
}
