import { oval, type Layer } from '$lib/core/art';
import { DARK } from './pieces';

export const SEAT_COLOURS = [
  '#4dff9a',
  '#ff7be5',
  '#5ad7ff',
  '#ffd23c',
  '#ff9b5e',
  '#c4a2ff',
  '#c8ff5a',
  '#ffffff'
];

const FACES = [
  'M-6 0l3 2-3 2M1 5h5',
  'M-6 0l4 4M-2 0l-4 4M2 0l4 4M6 0 2 4',
  'M-7 1H7',
  `${oval(-3.5, 2, 2)}${oval(3.5, 2, 2)}`,
  'M-7 3l2.5-3 2.5 3M2 3l2.5-3L7 3',
  'M-6 0l4 2M6 0 2 2M-3 7h6',
  'M-4 0v3M4 0v3M-5 6q5 4 10 0',
  `${oval(0, 2, 3.5)}M0 2v.1`
];

/** A hood with a lit mask, 32 across. A bot has an aerial. */
export function avatarArt(seat: number, isBot: boolean): Layer[] {
  const colour = SEAT_COLOURS[seat];
  const hood = isBot
    ? 'M-13-8h26v22h-26zM0-8v-6'
    : 'M0-15Q14-9 14 5q0 7-14 10Q-14 12-14 5-14-9 0-15z';
  return [
    { d: hood, fill: colour, alpha: 0.3 },
    { d: hood, stroke: colour, width: 1.8 },
    { d: oval(0, 3, 10, 8.5), fill: DARK },
    { d: FACES[seat], stroke: colour, width: 1.9 }
  ];
}
