// Each icon is centred on the origin, and reaches at most 24 units from it.
import { oval, type Layer } from '$lib/core/art';
import { GEAR } from '$lib/quest/rules/tuning';
import { foeArt } from './foes';
import { CROWN, shield, sword } from './hero';
import { CREAM, GOLD, OUTLINE, line, placed, shade, shine, solid, WOOD } from './layers';
import { PROPS } from './props';

const coin = [
  solid(oval(0, 0, 17), GOLD),
  line(oval(0, 0, 13), '#e0a010', 1.5),
  line('M0-8 6 0 0 8-6 0z', '#8a5a00')
];
const armor = (metal: string): Layer[] => [
  solid('M-8-18q8 7 16 0l13 5-2 12-6-1v14L0 20l-13-8V-2l-6 1-2-12z', metal),
  shine('M1-10h9v20l-9 6z', 0.6)
];

export const QUEST_ICONS = {
  ...PROPS,
  coin,
  sword: placed(sword(GEAR.blade), 0, 15, 0.8),
  shield: placed(shield(GEAR.shield), 0, 0, 1.25),
  crest: placed(shield(GEAR.armor), 0, 0, 1.1),
  armor: armor('#cfd8e6'),
  mythril: armor('#7ff0e2'),
  crown: placed([solid(CROWN, GOLD), solid(oval(0, -7, 3), '#ff5d7a')], 0, 14, 1.15),
  potion: [
    solid('M-5-16H5v8q12 4 12 15Q17 21 0 21T-17 7q0-11 12-15z', '#ff6b8a'),
    shine('M-4-15h8v8q8 3 10 8h-28q2-5 10-8z', 0.75),
    solid('M-7-21H7v6H-7z', WOOD),
    line('M0 5v10M-5 10H5', '#fff', 3)
  ],
  anvil: [
    solid('M-22-6h42v7Q8 2 8 9l7 8h-28l7-8q0-6-6-7-8-1-10-8z', '#8f9bb3'),
    line('M0-12v-8M-8-12l-5-6M8-12l5-6', '#ff9a2e', 3)
  ],
  clover: [
    line('M0 0q2 14 10 20', OUTLINE, 3),
    solid(
      'M0-2C-22-20 0-26 0-16 0-26 22-20 0-2 18-22 24-2 14-2 24-2 18 20 0-2 20 16 0 22 0 12 0 22-20 16 0-2-18 20-24-2-14-2-24-2-18-22 0-2z',
      '#5fd068'
    )
  ],
  pig: [
    solid('M-13 10h7v10h-7zM5 10h7v10H5z', '#ff9ab8'),
    solid('M-20 1q0-15 19-15l8 1 7-6 1 10 4 5h4v10h-5Q12 16-1 16-20 16-20 1z', '#ffb3c9'),
    line('M-8-9h9M11-3v1', OUTLINE, 2.6)
  ],
  wallet: [
    solid('M-16-10l26-8 3 10z', '#7fd68a'),
    solid('M-20-10h38v27h-38z', WOOD),
    solid('M8-1h13v10H8z', GOLD)
  ],
  calendar: [
    solid('M-17-15h34v34h-34z', '#fff'),
    solid('M-17-15h34v9h-34z', '#ff6b6b'),
    line('M-9-20v8M9-20v8M-3 3l4-3v13', OUTLINE, 3)
  ],
  house: [
    solid('M-16-2h32v22h-32z', CREAM),
    solid('M-22 0 0-20 22 0z', '#ff6b6b'),
    solid('M-4 8h9v12h-9z', WOOD)
  ],
  bank: [
    solid('M-16-6h32v22h-32z', CREAM),
    line('M-8-4v18M0-4v18M8-4v18'),
    solid('M-21-6 0-20 21-6zM-20 15h40v5h-40z', '#9fc4ff')
  ],
  factory: [
    solid('M-19 19V-4l11-7v7l11-7v7h5v-15h9l2 38z', '#9fc4ff'),
    line('M-11 7v4M-1 7v4M9 7v4', OUTLINE, 3.5)
  ],
  basket: [
    solid(oval(-9, -5, 7), '#ff6b6b'),
    solid(oval(9, -5, 7), '#5fd068'),
    solid(oval(0, -9, 7), GOLD),
    solid('M-21-2h42l-6 21h-30z', WOOD),
    line('M-8 3l1 11M0 3v11M8 3 7 14')
  ],
  globe: [
    solid(oval(0, 0, 19), '#6cc6ff'),
    solid('M-14-12q10-2 10 4t-5 8 2 12q-14-4-11-16zM6-17q14 6 12 18-6 12-9 4T3-4z', '#7fd68a')
  ],
  umbrella: [
    line('M0-2v17q0 6-7 4', OUTLINE, 3),
    solid('M-22 1Q-20-20 0-20T22 1q-6-5-11 0Q6-4 0 1q-6-5-11 0-5-5-11 0z', '#b18cff')
  ],
  storm: [
    solid('M0 2l-7 11h6l-3 10L9 9H3l4-7z', GOLD),
    solid('M-14 4a8 8 0 0 1 0-16 12 12 0 0 1 22-2A9 9 0 0 1 14 4z', '#aab4c8')
  ],
  phone: [
    solid('M-12-20h24v40h-24z', '#55607a'),
    { d: 'M-9-16H9v30H-9z', fill: '#bfe6ff' },
    line('M4-16-2-5l6 3-8 12')
  ],
  sprout: [
    line('M0 8V-6', OUTLINE, 3),
    solid('M0-4Q-18 0-18-16-2-18 0-4zM0-6Q0-22 18-21 18-4 0-6z', '#5fd068'),
    solid('M-12 6h24L9 21H-9z', '#e08a4c')
  ],
  tree: [
    solid('M-4 22V2h8v20z', WOOD),
    solid('M-11 8a10 10 0 0 1-3-19 14 14 0 0 1 28 0A10 10 0 0 1 11 8z', '#5fd068'),
    ...[
      [-11, -1],
      [1, -13],
      [10, -1]
    ].flatMap(([x, y]) => placed(coin, x, y, 0.28))
  ],
  fort: [
    solid('M-21 20v-36h5v5h4v-5h5v14H7v-14h5v5h4v-5h5v36z', '#cfd8e6'),
    shade('M12 20v-31h4v-5h5v36z'),
    solid('M-6 20V10q6-10 12 0v10z', WOOD)
  ],
  card: [
    solid('M-21-14h42v28h-42z', '#ff9a52'),
    line('M-20-6h40', OUTLINE, 5),
    line('M-14 7h10', '#fff', 3)
  ],
  arrow: [solid('M-14-5H2v-8L16 0 2 13V5h-16z', '#fff')],
  imp: placed(foeArt('imp', '#ff7d7d', false), -24, -28, 0.5),
  tent: [solid('M0-18l24 36h-48z', '#ff9a52'), solid('M0-4l9 22H-9z', '#7a2340')]
} satisfies Record<string, Layer[]>;

export type QuestIconName = keyof typeof QUEST_ICONS;
