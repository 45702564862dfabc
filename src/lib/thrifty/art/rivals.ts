import { INK, oval, star, WHITE, type Layer } from '$lib/core/art';
import type { Character } from '$lib/thrifty/rules/constants';
import { jerseyArt } from './jersey';

export type RivalMood = 'calm' | 'pleased' | 'upset';

/** The second side's colour, wherever the two are shown together. */
export const RIVAL_COLOUR = '#ff8a5c';
/** On a split screen. They are darker than the sides' colours, because the credits are written on them in white. */
export const sideJerseys = (): Layer[][] => [
  jerseyArt('#0a74da', '#1a365d'),
  jerseyArt('#d2491a', '#6b1f08')
];
export const VALUE_COLOURS = { bargain: '#4be37f', ripOff: '#ff6678' };

const GOLD = '#ffd23c';
const CREAM = '#fff1dc';
const MOUTH = '#8d1f33';
const line = (d: string, width = 2.6): Layer => ({ d, stroke: INK, width });
const solid = (d: string, fill: string, width = 2.6): Layer => ({ d, fill, stroke: INK, width });
const pair = (x: number, y: number, across: number, down = across): string =>
  oval(50 - x, y, across, down) + oval(50 + x, y, across, down);
const SWEAT = solid('M86 22q7 10 0 12-7-2 0-12z', '#9fe3ff', 1.4);

/** A bulldog in sunglasses and a gold chain. */
function spender(mood: RivalMood): Layer[] {
  const isUpset = mood === 'upset';
  // The glasses slip down his nose.
  const glasses = [0, isUpset ? 9 : 0, 1] as const;
  return [
    solid('M14 100q2-24 36-24t36 24z', '#e0452f'),
    { d: 'M27 80q23 22 46 0', stroke: INK, width: 8 },
    { d: 'M27 80q23 22 46 0', stroke: GOLD, width: 4.5 },
    solid(oval(50, 92, 6.5), GOLD, 2),
    { d: star(5, 4, 1.8), fill: '#c98200', at: [50, 92, 1] },
    solid('M50 12q30 0 33 28 6 12 4 22-4 19-37 19T13 62q-2-10 4-22 3-28 33-28z', '#b9c2d6'),
    { d: 'M45 13.5h10l4 32H41z', fill: WHITE },
    solid('M31 14Q8 8 6 36q13 1 25-22zM69 14q23-6 25 22-13 1-25-22z', '#6d7894'),
    ...(isUpset
      ? [solid(pair(15, 33, 6.5, 7), WHITE, 2), { d: pair(15, 33, 2), fill: INK }, SWEAT]
      : [line(mood === 'pleased' ? 'M27 25q7-5 14-1M73 25q-7-5-14-1' : 'M28 26l13 2M72 24 59 27')]),
    {
      ...solid('M20 32h60v4q-1 13-14 13-12 0-13-11h-6q-1 11-13 11-13 0-14-13z', '#141a2e'),
      at: glasses
    },
    { d: 'M28 42l7-6M61 42l7-6', stroke: WHITE, alpha: 0.75, at: glasses },
    solid(mood === 'pleased' ? 'M33 64h34q-2 19-17 19T33 64z' : oval(50, 70, 17, 9), MOUTH),
    ...(mood === 'pleased' ? [solid('M43 74h14q1 12-7 12t-7-12z', '#ff8fa3', 2)] : []),
    solid('M50 50q24-1 26 15 1 11-10 10-9-1-16-10-7 9-16 10-11 1-10-10 2-16 26-15z', CREAM),
    line('M50 57v8'),
    solid('M41 51q9-4 18 0-1 8-9 8t-9-8z', INK),
    solid('M36 77l3-10 5 9z', WHITE, 1.6),
    solid('M64 77l-3-10-5 9z', GOLD, 1.6)
  ];
}

/** A squirrel with an acorn put by. */
function saver(mood: RivalMood): Layer[] {
  const fur = '#d9763a';
  const eyes: Record<RivalMood, Layer[]> = {
    calm: [
      { d: pair(14, 44, 5.5, 6.5), fill: INK },
      { d: oval(38, 41.5, 2) + oval(66, 41.5, 2), fill: WHITE }
    ],
    pleased: [line('M29 47q7-10 14 0M57 47q7-10 14 0', 3.4)],
    upset: [
      solid(pair(14, 44, 7, 8), WHITE, 2),
      { d: pair(14, 45, 2.6), fill: INK },
      line('M28 34l13-4M72 34 59 30'),
      SWEAT
    ]
  };
  return [
    solid('M62 100q34-6 35-38 1-22-14-24-9 0-8 10 8 14-13 30z', '#b85a26'),
    { d: 'M78 86q13-14 11-32', stroke: '#f0a066', width: 4 },
    solid('M22 100q2-26 28-26t28 26z', '#3fae6a'),
    solid('M24 34Q15 16 22 2q15 7 21 22zM76 34q9-18 2-32-15 7-21 22z', fur),
    { d: 'M27 26q-4-8-2-15 7 5 10 12zM73 26q4-8 2-15-7 5-10 12z', fill: '#ffc9a8' },
    solid('M50 18q26 0 29 27 8 7 6 17-3 18-35 18T15 62q-2-10 6-17 3-27 29-27z', fur),
    { d: 'M50 52q12-4 24 0 9 4 9 11-4 15-33 15T17 63q0-7 9-11 12-4 24 0z', fill: CREAM },
    { d: 'M50 21v11M43 23l1 7M57 23l-1 7', stroke: '#9c4a1c', width: 3 },
    ...eyes[mood],
    { d: pair(24, 61, 5, 3.5), fill: '#ff8fa3', alpha: 0.7 },
    solid('M45 63h10v8q-5 2-10 0zM50 63v9', WHITE, 1.8),
    line(mood === 'upset' ? 'M40 66q10-7 20 0' : 'M39 60q6 6 11 0 5 6 11 0', 2.2),
    solid('M45 53q5-2 10 0-1 5-5 5t-5-5z', '#5a2a14', 1.6),
    solid('M41 87h18q0 11-9 13-9-2-9-13z', '#f2c46d', 2),
    solid('M39 88q0-8 11-8t11 8zM50 80v-3', '#7a4a22', 2),
    solid(pair(14, 92, 5, 4.5), fur, 2)
  ];
}

/** An owl in spectacles, who keeps an eye on the other bank. */
function reader(mood: RivalMood): Layer[] {
  const feathers = '#8f6bff';
  const lids = (y: number): Layer[] => [
    { d: `M22 ${y}q1-12 12-12t12 12zM54 ${y}q1-12 12-12t12 12z`, fill: feathers },
    line(`M22 ${y}h24M54 ${y}h24`)
  ];
  const eyes: Record<RivalMood, Layer[]> = {
    calm: [{ d: oval(30, 47, 5.5) + oval(62, 47, 5.5), fill: INK }, ...lids(43)],
    pleased: [line('M26 48q8-11 16 0M58 48q8-11 16 0', 3.4)],
    upset: [{ d: pair(16, 44, 2.6), fill: INK }, SWEAT]
  };
  return [
    solid(
      'M14 6q10 10 22 9 14-3 28 0 12 1 22-9 3 14-2 24 8 16 5 34 4 18 1 36H10q-3-18 1-36-3-18 5-34-5-10-2-24z',
      feathers
    ),
    { d: 'M50 70q24 0 26 29H24q2-29 26-29z', fill: '#d9ccff' },
    { d: 'M34 91q4 5 8 0 4 5 8 0 4 5 8 0 4 5 8 0', stroke: feathers, width: 2 },
    { d: 'M50 34q8-12 22-9 14 5 13 21-2 22-35 22T15 46q-1-16 13-21 14-3 22 9z', fill: '#efe9ff' },
    { d: pair(16, 44, 13), fill: '#fff6c2' },
    ...eyes[mood],
    { d: pair(16, 44, 13.5), stroke: INK, width: 5.5 },
    { d: pair(16, 44, 13.5), stroke: GOLD, width: 2.6 },
    line(mood === 'upset' ? 'M22 27l20-6M78 27 58 21' : 'M22 22l22 6M78 18 56 27', 4),
    solid(
      mood === 'calm' ? 'M43 56q7-5 14 0l-7 12z' : 'M43 56q7-5 14 0l-7 7zM45 64l5 3 5-3-5 9z',
      '#ffa53d',
      2
    ),
    solid('M50 80 37 74v12zM50 80l13-6v12z', '#19d9cb', 2),
    solid(oval(50, 80, 3.2), '#19d9cb', 2)
  ];
}

const DRAWINGS = { spender, saver, reader };

/** 100 by 100. */
export const rivalArt = (character: Character, mood: RivalMood): Layer[] =>
  DRAWINGS[character](mood);

/** For a rival who is a recording. */
export const GHOST_ART: Layer[] = [
  solid('M18 92V46q0-34 32-34t32 34v46l-11-9-10 9-11-9-11 9-10-9z', '#ffd9c9'),
  { d: pair(12, 45, 5, 7.5) + oval(50, 64, 5, 4), fill: INK }
];
