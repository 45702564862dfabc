import { INK, oval, recoloured, WHITE, type Layer } from '$lib/core/art';
import { currentChoice } from '$lib/thrifty/subjects/current';

const BODY = 'M7 66q0-21 17-24h16q17 3 17 24z';
const HEAD = oval(32, 25, 14, 15);

const MEMBERS = [
  {
    skin: '#f3c29b',
    hair: '#5b3420',
    cut: 'M17 24 15 11l7 2 3-9 6 5 7-7 2 8 9-1-2 15q-5-8-15-7t-15 7z'
  },
  {
    skin: '#8d5a3b',
    hair: '#1d1520',
    cut: 'M17 26C6 18 16 5 23 6c4-6 14-6 18 0 7-1 17 12 6 20q-3-9-15-9t-15 9z'
  },
  {
    skin: '#ffd9b8',
    hair: '#ff6fae',
    cut: 'M14 40C10 16 20 7 32 7s22 9 18 33l-5-1 1-15q-10-1-16-8-4 7-12 9l1 14z'
  },
  { skin: '#c98d5e', hair: '#f2f6ff', cut: 'M17 21Q17 6 32 6t15 11l11 3-1 3-25-4z' },
  {
    skin: '#e8b088',
    hair: '#2a2140',
    cut: 'M17 25q-2-14 10-16a6 6 0 1 1 10 0q12 2 10 16-9-2-15-9-6 7-15 9z'
  }
];

/** An empty slot, such as a member still waiting for gear, 64 by 66. */
export function silhouetteArt(slot: number): Layer[] {
  const slots = currentChoice().subject?.slots;
  if (slots) return slots.empty[slot];
  const shapes = [BODY, HEAD, MEMBERS[slot].cut];
  return [
    ...shapes.map((d) => ({ d, stroke: 'currentColor', width: 3.5 })),
    ...shapes.map((d) => ({ d, fill: 'var(--panel)' }))
  ];
}

/** The same slot lit up, with a visor or a trim in the colour of the gear. */
export function memberArt(slot: number, jersey: string, visor: string): Layer[] {
  const slots = currentChoice().subject?.slots;
  if (slots) return recoloured(slots.filled[slot], { primary: jersey, item: visor });
  const { skin, hair, cut } = MEMBERS[slot];
  return [
    ...[BODY, HEAD, cut].map((d) => ({ d, stroke: WHITE, width: 4 })),
    { d: BODY, fill: jersey, stroke: INK, width: 1.4 },
    { d: 'M23 43l9 9 9-9', stroke: WHITE, width: 3 },
    { d: HEAD, fill: skin, stroke: INK, width: 1.4 },
    { d: cut, fill: hair, stroke: INK, width: 1.4 },
    { d: 'M19 22h26l-2 8h-8l-3-2-3 2h-8z', fill: visor, stroke: INK, width: 1.4 },
    { d: 'M23 25h6', stroke: WHITE, width: 1.6 },
    { d: 'M27 33q5 4.5 10 0', stroke: INK, width: 1.7 }
  ];
}
