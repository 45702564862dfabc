// The hero faces right in a box of 120 by 120, with the feet at y = 116.
import { oval, star, type Layer } from '$lib/core/art';
import { GEAR } from '$lib/quest/rules/tuning';
import { CREAM, GOLD, OUTLINE, line, placed, shade, shine, solid, WOOD } from './layers';

const FRINGE = 'M35 44Q31 17 58 17q26 0 24 24-8-2-13-11-9 11-25 9l-3 11z';

// @wc-ignore
export const LOOKS = [
  {
    name: 'Robin',
    skin: '#ffd9b8',
    hair: '#e2622b',
    back: 'M52 20q-8-4-7-11 6 1 10 6 2-8 11-9-3 7 1 14z'
  },
  { name: 'Amara', skin: '#9a6240', hair: '#33263f', back: oval(36, 24, 13) + oval(76, 17, 10) },
  { name: 'Kai', skin: '#edb98a', hair: '#38406b', back: oval(50, 14, 9, 8) },
  {
    name: 'Sunny',
    skin: '#ffe3cc',
    hair: '#ffd45e',
    back: 'M42 24Q20 18 19 42q0 14-8 20 24 4 26-22z'
  }
];

const THEME = 'var(--primary)';
const STEEL = '#cfd8e6';
const MYTHRIL = '#7ff0e2';

const metalOf = (gear: number): string =>
  gear >= GEAR.legend ? GOLD : gear >= GEAR.mythril ? MYTHRIL : STEEL;

/** Drawn upright, and gripped at the origin. */
export function sword(gear: number): Layer[] {
  const tip = gear >= GEAR.mythril ? 58 : gear >= GEAR.blade ? 48 : 34;
  const half = gear >= GEAR.mythril ? 7 : 5;
  const isWood = gear < GEAR.blade;
  return [
    solid(
      `M${-half} -9V${9 - tip}L0 ${-tip}L${half} ${9 - tip}V-9z`,
      isWood ? '#e0a966' : metalOf(gear)
    ),
    shine(`M0 -10V${3 - tip}L${half - 1.5} ${9 - tip}V-10z`, isWood ? 0.2 : 0.6),
    solid('M-2.5-7h5V9h-5z', WOOD),
    solid(
      gear >= GEAR.mythril ? 'M-14-16l8 5H6l8-5-3 11h-22z' : 'M-10-11h20v5h-20z',
      isWood ? WOOD : GOLD
    )
  ];
}

/** Centred on the origin. */
export function shield(gear: number): Layer[] {
  if (gear < GEAR.armor)
    return [
      solid(oval(0, 0, 15), '#e08a4c'),
      line(oval(0, 0, 10), '#a85a28'),
      solid(oval(0, 0, 4), '#ffc48f')
    ];
  const face = 'M0-18l15 5V1Q15 14 0 20-15 14-15 1v-14z';
  return [
    solid(face, metalOf(gear)),
    { d: face, fill: THEME, at: [0, 0, 0.7] },
    { d: star(gear >= GEAR.mythril ? 4 : 5, 8, 3.4), fill: 'var(--glow)' }
  ];
}

const WING = 'M50 70Q30 30 2 30q0 12 8 16-6 2-6 5 3 9 12 10-4 3-3 6 5 7 13 5 8 14 24 6z';
export const CROWN = 'M-15 0l-3-18 10 7 8-13 8 13 10-7-3 18z';

function headgear(gear: number): Layer[] {
  if (gear >= GEAR.legend)
    return placed([solid(CROWN, GOLD), solid(oval(0, -7, 3), '#ff5d7a')], 58, 23, 0.95);
  if (gear < GEAR.armor) return [];
  const crest =
    gear >= GEAR.mythril
      ? solid('M42 30Q26 26 20 4q10 2 14 8 0-6 3-9 9 8 11 20z', '#fff')
      : solid('M58 16Q54 0 34 5q8 2 7 9-6 0-9 5z', 'var(--glow)');
  return [
    crest,
    solid('M33 50Q28 14 58 14q26 0 25 22H48l-5 18z', metalOf(gear)),
    shine('M56 18q18 0 22 13h-9q-2-9-13-13z', 0.6),
    solid(oval(41, 38, 3), GOLD)
  ];
}

/** Without the sword and its hand, which are drawn apart so that they can swing. */
export function heroBody(look: number, gear: number): Layer[] {
  const { skin, hair, back } = LOOKS[look];
  const isArmored = gear >= GEAR.armor;
  const metal = metalOf(gear);
  const layers: (Layer | Layer[] | false)[] = [
    gear >= GEAR.legend && [
      { d: star(14, 58, 42), fill: '#fff3a8', alpha: 0.7, at: [58, 58, 1] },
      solid(WING, '#fff')
    ],
    gear >= GEAR.mythril && solid('M46 64Q26 80 18 108q20 6 44-2z', THEME),
    !isArmored || gear >= GEAR.legend ? solid(back, hair) : false,
    solid('M46 94h10v22H42q0-5 4-7z', isArmored ? metal : '#7a4a2b'),
    solid('M61 94h10v14q7 2 7 8H61z', isArmored ? metal : '#7a4a2b'),
    solid('M70 68l16 12-5 7-14-7z', isArmored ? metal : THEME),
    solid('M45 63h26l5 36q-18 5-36 0z', THEME),
    shade('M45 63h7l-3 38-9-2z'),
    isArmored && [solid('M44 63h28l2 18-16 7-16-7z', metal), shine('M60 67h9l1 12-10 5z', 0.6)],
    solid('M42 86h32l1 6H41z', '#7a4a2b'),
    solid(oval(61, 89, 4.5), GOLD),
    gear >= GEAR.blade && !isArmored && solid('M44 61h28v7L54 73l-10-4-14 8-2-9z', 'var(--glow)'),
    solid(oval(58, 43, 23, 21), skin),
    solid(FRINGE, hair),
    { d: oval(58, 47, 2.8, 4) + oval(73, 47, 2.6, 4), fill: OUTLINE },
    { d: oval(59, 45.5, 1) + oval(74, 45.5, 1), fill: CREAM },
    { d: oval(51, 54, 4, 2.4), fill: '#ff7d7d', alpha: 0.5 },
    line('M62 55q4 4 8 0', OUTLINE, 2),
    headgear(gear),
    gear >= GEAR.shield
      ? placed(shield(gear), 41, 82, 1)
      : [solid('M46 66l-10 16 7 5 8-12z', THEME), solid(oval(39, 86, 5), skin)]
  ];
  return layers.flatMap((layer) => layer || []);
}

export const swordHand = (look: number, gear: number): Layer[] => [
  ...sword(gear),
  solid(oval(0, 0, 5), LOOKS[look].skin)
];
