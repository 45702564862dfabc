import { INK, oval, star, WHITE, type Layer } from '$lib/core/art';
import { shirt } from './jersey-cut';
import type { Burst, Outfit } from './outfit';

const GOLD = '#ffd23c';

const stars = (fill: string, ...places: [number, number, number][]): Layer[] =>
  places.map((at) => ({ d: star(4, 5, 1.6), fill, at }));

export const JERSEYS = {
  rookie: shirt('#0d7a45', WHITE, WHITE, {
    d: 'M-27 22h54v8h-54zM-27 62h54v8h-54zM-27 76h54v5h-54z',
    fill: WHITE
  }),
  tabby: shirt(
    '#d96f12',
    '#ffa53d',
    '#fff1dc',
    { d: 'M-27 18l17 6-17 5zM27 18l-17 6 17 5zM-27 60l20 5-20 6zM27 60 7 65l20 6z', fill: INK },
    { d: `${oval(0, 77, 5, 4)}${oval(-6, 71, 2)}${oval(0, 69, 2)}${oval(6, 71, 2)}`, fill: WHITE }
  ),
  lightning: shirt('#20243a', GOLD, GOLD, { d: 'M17 10-16 52h13l-9 32 31-45H6z', fill: GOLD }),
  sunrise: shirt(
    '#7a1f6b',
    '#ff6fae',
    '#ffd9b8',
    { d: 'M-27 58h54v24Q0 88-27 82z', fill: '#e0457b' },
    { d: 'M-15 76a15 15 0 0 1 30 0z', fill: GOLD },
    { d: 'M-25 77h50M-16 81.5h32', stroke: '#ffd9b8', width: 2 }
  ),
  galaxy: shirt(
    '#1b1150',
    '#6b3df0',
    '#c9b8ff',
    { d: oval(8, 70, 7), fill: '#ff9b38' },
    { d: oval(8, 70, 14, 3), stroke: WHITE, width: 1.5 },
    ...stars(WHITE, [-16, 24, 1.1], [14, 24, 0.8], [-17, 66, 0.9], [-8, 78, 0.6], [0, 28, 0.5])
  ),
  champion: shirt(
    '#a86400',
    WHITE,
    GOLD,
    { d: 'M-27 60 0 69l27-9v22Q0 88-27 82z', fill: GOLD },
    { d: 'M-10 33-13 20l7 5 6-8 6 8 7-5-3 13z', fill: GOLD, stroke: INK, width: 1.2 },
    ...stars(INK, [-14, 75, 1], [0, 78, 1], [14, 75, 1])
  )
} satisfies Record<string, Outfit['jersey']>;

const outlined = (d: string, fill: string): Layer => ({ d, fill, stroke: INK, width: 1.6 });

export const CATCH_EFFECTS = {
  hearts: {
    token: [outlined('M0 12C-20-2-9-17 0-6 9-17 20-2 0 12z', '#ff6fae')],
    bursts: [{ kind: 'catchToken', count: 11, speed: 420, spread: 1.2, gravity: -160 }]
  },
  paws: {
    token: [
      outlined(
        `${oval(0, 6, 7.5, 6)}${oval(-9.5, -2, 3.2, 4)}${oval(-3.6, -8, 3.2, 4)}${oval(3.6, -8, 3.2, 4)}${oval(9.5, -2, 3.2, 4)}`,
        '#ffa53d'
      )
    ],
    bursts: [0, 1, 2, 3, 4, 5].map((at) => ({
      kind: 'catchToken',
      count: 2,
      speed: 480,
      aim: (at - 2.5) * 0.5,
      spread: 0.1,
      delay: at * 0.04
    }))
  },
  bolts: {
    token: [outlined('M4-14-9 2h7l-2 12L9-3H2z', '#fff04d')],
    bursts: [
      { kind: 'catchToken', count: 9, speed: 760, spread: 1.6 },
      { kind: 'spark', count: 36, colours: ['#3df0ff', WHITE], speed: 900, gravity: 0 }
    ]
  },
  gems: {
    token: [
      outlined('M-7-10H7l6 8L0 12-13-2z', '#3df0ff'),
      { d: 'M-12-2h24M-4-9-5-2 0 10 5-2 4-9', stroke: WHITE, width: 1.2 }
    ],
    bursts: [
      { kind: 'catchToken', count: 12, speed: 850, spread: 0.6, gravity: 1100 },
      { kind: 'sparkle', count: 16, speed: 380 }
    ]
  }
} satisfies Record<string, Outfit['catchEffect']>;

/** A burst in each of eight lanes across the field, one after another in a scattered order. */
const acrossField = (burst: Omit<Burst, 'x'>): Burst[] =>
  Array.from({ length: 8 }, (_, lane) => ({
    ...burst,
    x: 30 + lane * 60,
    delay: ((lane * 3) % 8) * 0.06
  }));

export const VICTORIES = {
  fireworks: {
    token: [
      { d: star(8, 13, 3), fill: '#ff6fae' },
      { d: star(4, 7, 2), fill: WHITE }
    ],
    bursts: ['#ff6fae', '#3df0ff', GOLD, '#62e85a', '#bd7bff'].flatMap((colour, at): Burst[] => {
      const shell = { x: 80 + ((at * 200) % 360), y: 110 + ((at * 130) % 380), delay: at * 0.18 };
      return [
        { ...shell, kind: 'spark', count: 80, colours: [colour, WHITE], speed: 520, gravity: 160 },
        { ...shell, kind: 'ring', colours: [colour] },
        { ...shell, kind: 'victoryToken', count: 3, speed: 130, gravity: 160 }
      ];
    })
  },
  balloons: {
    token: [
      { d: 'M0 6q-3 4 0 8', stroke: WHITE, width: 1 },
      outlined(`${oval(0, -4, 8, 10)}`, '#ff5470'),
      { d: 'M-4.5-6q0-4 3-5', stroke: WHITE, width: 1.5 }
    ],
    bursts: acrossField({
      kind: 'victoryToken',
      y: 730,
      count: 5,
      speed: 560,
      spread: 0.25,
      gravity: -240
    })
  },
  goldRush: {
    token: [
      outlined('M-9-6H9l5 13h-28z', GOLD),
      { d: 'M-7-3H5', stroke: WHITE, width: 1.8, alpha: 0.9 }
    ],
    bursts: (['victoryToken', 'coin'] as const).flatMap((kind) =>
      acrossField({
        kind,
        y: -20,
        count: kind === 'coin' ? 16 : 4,
        speed: 620,
        aim: Math.PI,
        spread: 0.5,
        gravity: 600
      })
    )
  }
} satisfies Record<string, Outfit['victory']>;
