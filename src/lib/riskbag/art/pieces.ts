import { oval, star, WHITE, type Layer } from '$lib/core/art';
import type { Piece } from '$lib/riskbag/rules/pieces';

export const PIECE_COLOURS: Record<Piece, string> = {
  pcb: '#4dff9a',
  blueprint: '#5ab8ff',
  battery: '#ffd23c',
  short: '#ff5470',
  virus: '#d58bff'
};

export const DARK = '#07100e';
const { pcb, blueprint, battery, short, virus } = PIECE_COLOURS;

/** Each is 24 across, about its centre, and has an outline of its own as well as a colour. */
export const PIECE_ART: Record<Piece, Layer[]> = {
  pcb: [
    { d: 'M-4-11v22M4-11v22M-11-4h22M-11 4h22', stroke: pcb },
    { d: 'M-8-8H8V8H-8z', fill: pcb },
    { d: 'M-3.5-3.5h7v7h-7z', fill: DARK }
  ],
  blueprint: [
    { d: 'M-9-11H4l6 6v16H-9z', fill: blueprint },
    { d: `M-5 7H6M-5-7v5h5${oval(2, 1, 2.5)}`, stroke: DARK, width: 1.7 }
  ],
  battery: [
    { d: 'M-3-12h6v3h4v21H-7V-9h4z', fill: battery },
    { d: 'M-3-2h6M0-5v6M-3 7h6', stroke: DARK, width: 1.8 }
  ],
  short: [
    { d: 'M0-12 12.5 10h-25z', fill: short, stroke: short, width: 1.5 },
    { d: 'M1.5-5-4 3h3.5L-1.5 9 4 1H.5z', fill: WHITE }
  ],
  virus: [
    { d: star(8, 12.5, 6.5), fill: virus },
    { d: oval(0, 0, 7.5), fill: virus },
    { d: 'M-5-3l4 2.5M5-3 1-.5M-3 4h6', stroke: DARK, width: 1.8 }
  ]
};

/** 120 across and 116 down, from its top left. */
export const BAG_ART: Layer[] = [
  { d: oval(60, 109, 46, 6), fill: '#000', alpha: 0.5 },
  {
    d: 'M45 32 33 8q8 3 12-3 7 6 15 0 8 6 15 0 4 6 12 3L75 32z',
    fill: '#3a1250',
    stroke: '#ff4fd8',
    width: 2.5
  },
  {
    d: 'M45 32C20 46 8 72 13 92q4 17 47 17t47-17c5-20-7-46-32-60z',
    fill: '#240b36',
    stroke: '#ff4fd8',
    width: 2.5
  },
  { d: 'M49 13l4 16M71 13l-4 16M42 42Q26 56 23 76', stroke: '#ff4fd8', width: 1.5, alpha: 0.55 },
  {
    d: 'M22 90h10l6 7h10M98 84H88l-7 12h-9M96 66H86l-5-8',
    stroke: '#4dff9a',
    width: 1.5,
    alpha: 0.8
  },
  { d: `${oval(50, 97, 2)}${oval(70, 96, 2)}${oval(80, 56, 2)}`, fill: '#4dff9a' },
  { d: 'M42 33q18 7 36 0M72 36q10 4 11 13M74 35q13 0 18 7', stroke: battery, width: 3.5 },
  { d: 'M50 62a10 10 0 1 1 16 8q-6 4-6 9M60 87v.1', stroke: WHITE, width: 6 }
];
