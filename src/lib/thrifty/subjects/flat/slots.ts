import { INK, oval, WHITE, type Layer } from '$lib/core/art';
import { box, inked, line, wash } from '$lib/thrifty/subjects/drawing';
import type { Slots } from '$lib/thrifty/subjects/subject';

const HOUSE = 'M4 65V17L32 2 60 17V65z';

/** What is on the wall above the furniture, in each of the five spots. */
const SPOTS: { wall: string; shape: string; fill: string; detail: string }[] = [
  { wall: '#ffe9c4', shape: box(24, 11, 16, 14, 2), fill: '#7fd4ff', detail: 'M32 11v14M24 18h16' },
  { wall: '#dff5e8', shape: 'M24 22q0-9 8-9t8 9z', fill: '#ffb020', detail: 'M32 3v10M30 25h4' },
  {
    wall: '#ffe0e6',
    shape: box(23, 13, 18, 12),
    fill: '#a8e6a0',
    detail: 'M25 23l5-6 3 4 2-2 4 4'
  },
  { wall: '#e2ecff', shape: oval(32, 18, 7), fill: WHITE, detail: 'M32 14v4l3 2' },
  {
    wall: '#f0e4ff',
    shape: 'M24 24V14h4v10zM28 24V12h4v12zM35 24l-3-9 4-1 3 10z',
    fill: '#ff8a7a',
    detail: 'M20 24h24'
  }
];

const empty = ({ shape, detail }: (typeof SPOTS)[number]): Layer[] => [
  { d: HOUSE, fill: 'var(--panel)', stroke: 'currentColor', width: 2 },
  line(`${shape}${detail}M4 55h56`, 'currentColor', 1.4),
  line('M15 38v-4h4M45 34h4v4M49 46v4h-4M19 50h-4v-4M29 42h6M32 39v6', 'currentColor', 1.6, 0.8)
];

const filled = ({ wall, shape, fill, detail }: (typeof SPOTS)[number]): Layer[] => [
  { d: HOUSE, fill: wall, stroke: WHITE, width: 3 },
  wash(box(4, 54, 56, 11), '#c98a4b'),
  wash(oval(32, 60, 25, 3.6), 'item'),
  inked(shape, fill, 1.4),
  line(`${detail}M4 54h56${HOUSE}`, INK, 1.4),
  line('M3 17.5 32 2 61 17.5', 'item', 4)
];

export const SLOTS: Slots = {
  empty: SPOTS.map(empty),
  filled: SPOTS.map(filled)
};
