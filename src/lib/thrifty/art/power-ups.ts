import { INK, oval, star, WHITE, type Layer } from '$lib/core/art';
import { isHelpful, type PowerUp } from '$lib/thrifty/rules/constants';
import { PADLOCK } from './padlock';

export const DANGER = '#ff3b52';
export const LABEL_Y = 16;

export const POWER_UP_COLOURS: Record<PowerUp, string> = {
  slowMotion: '#4d9bff',
  budgetBoost: '#ffc933',
  hint: '#3df0ff',
  timeFreeze: '#eef7ff',
  multiplier: '#ff9b38',
  budgetDrain: '#8d0f22',
  speedUp: '#c74a00',
  slotLock: '#5c6270',
  pointDrain: '#0c0a10',
  spree: '#ff8fd0',
  haste: '#8dff6a',
  vision: '#c9a8ff',
  magnet: '#5ff0d0'
};

const SNOWFLAKE =
  'M-1.5-12h3v9.4l8.1-4.7 1.5 2.6L3 0l8.1 4.7-1.5 2.6-8.1-4.7V12h-3V2.6l-8.1 4.7-1.5-2.6L-3 0l-8.1-4.7 1.5-2.6 8.1 4.7z';

export const POWER_UP_ICONS: Record<PowerUp, string> = {
  slowMotion: 'M-9-12H9v5L3 0l6 7v5H-9V7l6-7-6-7zM-5-8.5 0-3l5-5.5z',
  budgetBoost: `${oval(0, 0, 12)}M-2-7h4v5h5v4H2v5h-4V2h-5v-4h5z`,
  hint: `M-14 0Q0-18 14 0 0 18-14 0z${oval(0, 0, 6.2)}${oval(0, 0, 3.2)}`,
  timeFreeze: SNOWFLAKE,
  multiplier: 'M0-12 11-3V3L0-6-11 3V-3zM0-3 11 6v6L0 3-11 12V6z',
  budgetDrain: `${oval(0, 0, 12)}M-7-2H7v4H-7z`,
  speedUp: 'M4-13-9 2h7l-2 11L9-3H2z',
  slotLock: PADLOCK,
  pointDrain: `M-11-1a11 11 0 0 1 22 0q0 5-5 7v6H3V8H1v4h-2V8h-2v4h-3V6q-5-2-5-7z${oval(-4.5, -1, 3)}${oval(4.5, -1, 3)}`,
  spree: 'M-10-4h4a6 8 0 0 1 12 0h4l2 16h-24zM-3-4h6a3 5 0 0 0-6 0z',
  haste: 'M-12-10 0 0-12 10zM1-10 13 0 1 10z',
  vision: `M-8-11h5v4h6v-4h5l4 13h-24z${oval(-6.5, 7, 5.5)}${oval(6.5, 7, 5.5)}`,
  magnet: 'M-11-11h7V1a4 4 0 0 0 8 0v-12h7V1a11 11 0 0 1-22 0zM-9-9v4h3v-4zM6-9v4h3v-4z'
};

/** The colour of the icon and the label. */
export const powerUpInk = (kind: PowerUp): string => (isHelpful(kind) ? INK : WHITE);

/** 80 across, without the label. Good ones are bright bubbles; bad ones are dark, red and spiked. */
export function powerUpArt(kind: PowerUp): Layer[] {
  const colour = POWER_UP_COLOURS[kind];
  const icon: Layer = { d: POWER_UP_ICONS[kind], fill: powerUpInk(kind), at: [0, -9, 1.1] };
  if (!isHelpful(kind)) {
    return [
      { d: star(12, 40, 29), fill: DANGER, stroke: INK, width: 2.5 },
      { d: oval(0, 0, 28.5), fill: colour, stroke: '#ff9aa6', width: 1.5 },
      icon
    ];
  }
  return [
    { d: oval(0, 0, 38.5), fill: colour, alpha: 0.25 },
    { d: oval(0, 0, 38.5), stroke: colour, width: 2 },
    { d: oval(0, 0, 32), fill: colour, stroke: WHITE, width: 2.5 },
    { d: 'M-26-6A27 27 0 0 1-8-25', stroke: WHITE, width: 3.5, alpha: 0.75 },
    icon
  ];
}

export const SPONSOR_PICTURE_BOX = { x: -27, y: -31, width: 54, height: 44 };
export const SPONSOR_LABEL_Y = 25;

/** A gift card, 76 across, with room for a sponsor's picture above its label. */
export const SPONSOR_ART: Layer[] = [
  {
    d: 'M-26-36h52q10 0 10 10v52q0 10-10 10h-52q-10 0-10-10v-52q0-10 10-10z',
    fill: WHITE,
    stroke: '#ffc933',
    width: 4
  },
  { d: 'M-36 15h72v11q0 10-10 10h-52q-10 0-10-10z', fill: '#ffc933' }
];
