import { INK, oval, recoloured, star, WHITE, type Layer } from '$lib/core/art';
import { currentChoice } from '$lib/thrifty/subjects/current';

export type Mood = 'calm' | 'happy' | 'thrilled' | 'sly' | 'worried' | 'shocked' | 'sad';

const FUR = '#ffa53d';
const STRIPE = '#d96f12';
const CREAM = '#fff1dc';
const PINK = '#ff8fa3';

const line = (d: string, width = 2.6): Layer => ({ d, stroke: INK, width });
const solid = (d: string, fill: string): Layer => ({ d, fill, stroke: INK, width: 2.6 });

function openEyes(pupil: number, glance = 0): Layer[] {
  const both = (y: number, across: number, down: number, shift = 0): string =>
    oval(35 + shift, y, across, down) + oval(65 + shift, y, across, down);
  return [
    { d: both(47, 8, 9), fill: WHITE, stroke: INK, width: 2 },
    { d: both(47.5, pupil, pupil * 1.15, glance), fill: INK },
    { d: both(47 - pupil / 2, pupil / 2.8, pupil / 2.8, glance + pupil / 3), fill: WHITE }
  ];
}

const SMILE = line('M41 61q4.5 5 9 0 4.5 5 9 0', 2.2);
const GRIN: Layer[] = [
  { d: 'M41 60q4.5 3 9 0 4.5 3 9 0-1 12-9 12t-9-12z', fill: '#8d1f33', stroke: INK, width: 2 },
  { d: oval(50, 68, 4.5, 3), fill: PINK }
];
const starEye = (x: number): Layer => ({
  ...solid(star(5, 10.5, 5), '#fff04d'),
  width: 1.8,
  at: [x, 47, 1]
});

const FACES: Record<Mood, Layer[]> = {
  calm: [...openEyes(5.6), SMILE],
  happy: [line('M27 50q8-11 16 0M57 50q8-11 16 0', 3.4), ...GRIN],
  thrilled: [starEye(35), starEye(65), ...GRIN],
  sly: [
    ...openEyes(4.6, 2.5),
    { d: 'M25 36h20v10H25zM55 36h20v10H55z', fill: FUR },
    line('M26 46h18M56 46h18M57 38q8-6 16-2'),
    line('M43 64q8 2 15-4', 2.2)
  ],
  worried: [
    ...openEyes(4),
    line('M27 36l14-4M73 36 59 32'),
    line('M41 66q3-4 6-1t6 0 6 1', 2.2),
    { d: 'M80 26q7 10 0 12-7-2 0-12z', fill: '#9fe3ff', stroke: INK, width: 1.4 }
  ],
  shocked: [
    ...openEyes(2.2),
    line('M27 33q7-5 14-1M73 33q-7-5-14-1'),
    solid(oval(50, 67, 5, 6), '#8d1f33')
  ],
  sad: [
    line('M27 48q8 6 16-2M73 48q-8 6-16-2', 3.2),
    line('M43 67q7-7 14 0', 2.2),
    { d: 'M29 53q6 9 0 11-6-2 0-11z', fill: '#9fe3ff', stroke: INK, width: 1.4 }
  ]
};

const EARS = {
  up: [
    'M18 36Q13 16 19 5q14 3 23 16zM82 36q5-20-1-31-14 3-23 16z',
    'M22 26q-2-8 0-14 7 3 11 9zM78 26q2-8 0-14-7 3-11 9z'
  ],
  flat: [
    'M18 42Q6 32 3 20q19-5 35 3zM82 42q12-10 15-22-19-5-35 3z',
    'M18 33q-5-4-7-9 8-1 15 1zM82 33q5-4 7-9-8-1-15 1z'
  ]
};

const HEADSET: Layer[] = [
  solid(oval(14, 44, 5, 9) + oval(86, 44, 5, 9), 'primary'),
  line('M14 53q2 16 17 18', 2.4),
  { d: oval(32, 71, 3.4, 2.8), fill: INK }
];

/** Junie the cat, 100 by 104, in a headset or the subject's costume. */
export function junieArt(mood: Mood, jersey: string): Layer[] {
  const [ears, innerEars] = mood === 'sad' || mood === 'worried' ? EARS.flat : EARS.up;
  const cheering = mood === 'thrilled' || mood === 'shocked';
  const tail = 'M70 96q22 2 20-20';
  return [
    line(tail, 12),
    { d: tail, stroke: FUR, width: 7 },
    solid('M27 102q-2-22 9-30h28q11 8 9 30z', jersey),
    { d: 'M38 79 50 88l12-9', stroke: WHITE, width: 3.5 },
    solid(ears, FUR),
    { d: innerEars, fill: PINK },
    solid(
      'M50 18c22 0 35 13 35 28l5 8-6 2 3 6-7 1C73 73 62 77 50 77S27 73 20 63l-7-1 3-6-6-2 5-8c0-15 13-28 35-28z',
      FUR
    ),
    { d: 'M50 52c8 0 10 3 17 6 2 10-7 17-17 17s-19-7-17-17c7-3 9-6 17-6z', fill: CREAM },
    { d: 'M50 22v9M42 23l1.5 6M58 23l-1.5 6', stroke: STRIPE, width: 3 },
    { d: oval(26, 60, 4.5, 2.8) + oval(74, 60, 4.5, 2.8), fill: PINK, alpha: 0.8 },
    ...FACES[mood],
    { d: 'M46.5 55h7L50 59z', fill: '#ff6b8b', stroke: INK, width: 1.4 },
    { d: 'M24 59 5 57M24 63 7 67M76 59l19-2M76 63l17 4', stroke: WHITE, width: 1.3, alpha: 0.9 },
    ...recoloured(currentChoice().subject?.cast.costume ?? HEADSET, { primary: jersey }),
    solid(
      cheering ? oval(19, 78, 7) + oval(81, 78, 7) : oval(38, 98, 8, 5) + oval(62, 98, 8, 5),
      CREAM
    )
  ];
}
