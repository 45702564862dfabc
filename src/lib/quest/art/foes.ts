// A foe faces left in a box of 100 by 100, and stands on y = 98.
import { oval, type Layer } from '$lib/core/art';
import { CROWN } from './hero';
import { CREAM, GOLD, OUTLINE, line, placed, shade, shine, solid, WOOD } from './layers';

function eyes(x: number, y: number, gap = 16): Layer[] {
  return [
    solid(oval(x, y, 5.5, 6.5), '#fff'),
    solid(oval(x + gap, y, 5.5, 6.5), '#fff'),
    { d: oval(x - 1.5, y + 1, 2.6, 3.2) + oval(x + gap - 1.5, y + 1, 2.6, 3.2), fill: OUTLINE },
    line(`M${x - 6} ${y - 10}l11 4M${x + gap + 6} ${y - 10}l-11 4`, OUTLINE, 3)
  ];
}

const grin = (x: number, y: number): Layer[] => [
  solid(`M${x - 9} ${y}h18q-1 9-9 9t-9-9z`, '#7a2340'),
  { d: `M${x - 7} ${y + 1}h5l-2.5 5zM${x + 2} ${y + 1}h5l-2.5 5z`, fill: '#fff' }
];

interface Shape {
  draw: (tint: string) => Layer[];
  /** Where a boss wears its crown. */
  top: [number, number];
}

const SHAPES = {
  slime: {
    top: [52, 44],
    draw: (tint) => [
      solid('M12 90q2-12 8-24 10-24 32-26 20 2 28 26 6 12 9 24 0 8-14 8H26q-14 0-14-8z', tint),
      shade('M70 50q14 18 18 40-2 8-20 7 12-18 2-47z'),
      shine(oval(36, 55, 6, 3.5), 0.6),
      ...eyes(36, 70),
      ...grin(44, 82)
    ]
  },
  bat: {
    top: [50, 30],
    draw: (tint) => [
      solid(
        'M34 46Q18 24 2 34q0 16 4 26 6-6 12 2 6-6 16 0zM66 46q16-22 32-12 0 16-4 26-6-6-12 2-6-6-16 0z',
        tint
      ),
      shade(
        'M34 46Q18 24 2 34q0 16 4 26 6-6 12 2 6-6 16 0zM66 46q16-22 32-12 0 16-4 26-6-6-12 2-6-6-16 0z'
      ),
      solid('M32 40l-1-20 14 10zM68 40l1-20-14 10z', tint),
      solid(oval(50, 50, 22), tint),
      line('M43 72v7M57 72v7', OUTLINE, 3),
      ...eyes(40, 48),
      ...grin(48, 59)
    ]
  },
  shroom: {
    top: [52, 26],
    draw: (tint) => [
      solid('M30 54h42q8 26 2 38l4 6H58l-6-4-6 4H24l4-6q-5-14 2-38z', CREAM),
      solid('M10 52Q18 22 52 22t40 32q-4 8-40 6-38 2-42-8z', tint),
      shine(oval(34, 40, 7, 5) + oval(58, 33, 6, 4) + oval(74, 47, 7, 5), 0.85),
      ...eyes(39, 73),
      line('M41 87q6-5 12 0')
    ]
  },
  imp: {
    top: [46, 30],
    draw: (tint) => [
      line('M62 84q26 4 24-20', OUTLINE, 4),
      solid('M86 52l7 13H79z', tint),
      solid('M34 66h28l4 32H54l-5-9-5 9H30z', tint),
      solid('M30 36Q20 28 24 14q6 10 16 14zM62 36q10-8 6-22-6 10-16 14z', CREAM),
      solid('M22 48 10 40q2 14 13 18 6 14 23 14t23-14q11-4 13-18l-12 8Q68 27 46 27T22 48z', tint),
      line('M17 76q6-13 12 0'),
      solid('M12 76h22l2 19H10z', GOLD),
      ...eyes(35, 48),
      ...grin(43, 59)
    ]
  },
  ghost: {
    top: [50, 22],
    draw: (tint) => [
      solid(
        'M24 50Q24 18 50 18t28 34q0 22 14 34-10 4-17-2-6 10-15 2-9 8-16-2-10 6-16-4l-2-12Q10 68 8 54z',
        tint
      ),
      shine('M30 46q0-22 20-23-12 8-12 23z', 0.6),
      ...eyes(38, 46),
      solid(oval(45, 64, 5, 7), '#7a2340')
    ]
  },
  mimic: {
    top: [56, 30],
    draw: (tint) => [
      solid('M18 52l66 4v16H18z', '#7a2340'),
      solid('M20 68l6-10 6 10 6-10 6 10 6-10 6 10zM20 50l6 9 6-8 6 9 6-8 6 9 6-8z', '#fff'),
      solid('M14 68h72v30H14z', WOOD),
      solid('M12 48Q16 24 40 25l26 3q22 4 20 30z', tint),
      solid('M14 68h9v30h-9zM77 68h9v30h-9z', GOLD),
      solid('M36 66h16v14q-8 12-16 0z', '#ff7d9b'),
      ...eyes(36, 40, 18)
    ]
  },
  golem: {
    top: [46, 20],
    draw: (tint) => [
      solid('M30 78h17v20H26zM55 78h17l3 20H55z', tint),
      solid('M22 42l54-4 8 14-10 32H28z', tint),
      shade('M62 40l14-2 8 14-10 32H58z'),
      solid('M10 50l14-6 4 34-8 8-15-6zM78 44l14 8 4 28-14 6-8-10z', tint),
      solid('M26 22l12-6 26 3 3 28-8 7H31z', tint),
      line('M38 47h14M46 62l6 6-4 8'),
      ...eyes(36, 35)
    ]
  },
  drake: {
    top: [38, 21],
    draw: (tint) => [
      solid('M58 56Q62 20 92 18q-4 10 4 18-8 2-6 12-10 0-10 12z', CREAM),
      solid('M68 76q20 8 28-10 4 28-26 28z', tint),
      solid('M32 50h28q18 14 14 40l3 8H58l-2-6h-8l-2 6H28l4-8q-6-16 0-40z', tint),
      shine('M34 60h14q8 16 2 28H36q-5-12-2-28z', 0.5),
      solid('M48 22l16-12-6 20z', CREAM),
      solid('M20 34q4-16 20-16 20 0 20 22 0 18-22 18H14Q4 56 4 45t16-11z', tint),
      line('M8 50h20q5 0 7-3M11 41v1'),
      solid('M14 50h6l-3 6z', '#fff'),
      ...eyes(29, 34, 14)
    ]
  }
} satisfies Record<string, Shape>;

export type FoeShape = keyof typeof SHAPES;

export function foeArt(shape: FoeShape, tint: string, isBoss: boolean): Layer[] {
  const { draw, top } = SHAPES[shape];
  const crown = [solid(CROWN, GOLD), solid(oval(0, -7, 2.6), '#ff5d7a')];
  return [...draw(tint), ...(isBoss ? placed(crown, top[0], top[1], 0.8) : [])];
}
