import { INK, type Layer } from '$lib/core/art';
import { SHIRT } from './jersey';

const SLEEVES = 'M-29 9-45 33l13 9 5-8zM29 9 45 33 32 42l-5-8z';

/** The chest stays dark or strong, because the credits are written across it in white. */
export function shirt(body: string, sleeves: string, trim: string, ...pattern: Layer[]): Layer[] {
  return [
    { d: SHIRT, fill: body, stroke: INK, width: 6 },
    ...pattern,
    { d: SLEEVES, fill: sleeves },
    { d: SHIRT, stroke: trim, width: 2 },
    { d: 'M-12 6Q0 20 12 6', stroke: trim, width: 4.5 }
  ];
}
