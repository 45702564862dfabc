import { oval, type Layer } from '$lib/core/art';
import type { BotStyle } from '$lib/riskbag/rules/match';
import { DARK } from './pieces';

const COLOURS = [
  '#4dff9a',
  '#ff7be5',
  '#5ad7ff',
  '#ffd23c',
  '#ff9b5e',
  '#c4a2ff',
  '#c8ff5a',
  '#ffffff'
];

export const colourOf = (look: number): string => COLOURS[look];

/** None has crossed eyes, which mean that a player is hurt or out. */
const FACES = [
  'M-6 0l3 2-3 2M1 5h5',
  'M-4 0v3M2 2h4M-3 6q3 3 6 0',
  'M-7 1H7',
  `${oval(-3.5, 2, 2)}${oval(3.5, 2, 2)}`,
  'M-7 3l2.5-3 2.5 3M2 3l2.5-3L7 3',
  'M-6 0l4 2M6 0 2 2M-3 7h6',
  'M-4 0v3M4 0v3M-5 6q5 4 10 0',
  `${oval(0, 2, 3.5)}M0 2v.1`
];

export type Mood = 'calm' | 'glad' | 'hurt';

const HOOD = 'M0-15Q14-9 14 5q0 7-14 10Q-14 12-14 5-14-9 0-15z';

/** A careful bot wears a hard hat and glasses, a steady one headphones, and a bold one spikes. */
const BOTS: Record<BotStyle, { head: string; eyes: string; mouth: string }> = {
  careful: {
    head: 'M-12-6a12 9 0 0 1 24 0h3v2h-3v9a12 10 0 0 1-24 0v-9h-3v-2z',
    eyes: `${oval(-4.2, 1, 3)}${oval(4.2, 1, 3)}`,
    mouth: 'M-3 8l2-1 2 1 2-1'
  },
  steady: {
    head: 'M-12-9h24v7h3v10h-3v6h-24V8h-3V-2h3zM0-9v-6',
    eyes: 'M-7 1h4.5M2.5 1H7',
    mouth: 'M-3 7h6'
  },
  bold: {
    head: 'M-12-4l-2-10 8 5 6-6 6 6 8-5-2 10 1 10-7 9H-6l-7-9z',
    eyes: 'M-7-1l5 3M7-1 2 2',
    mouth: 'M-5 6q6 4 10-1'
  }
};

const MOODS: Record<Exclude<Mood, 'calm'>, string> = {
  glad: 'M-7 2l2.5-3 2.5 3M2 2l2.5-3L7 2M-4 6q4 5 8 0z',
  hurt: 'M-6.5-1l4 4M-2.5-1l-4 4M2.5-1l4 4M6.5-1l-4 4M-3 8q3-3 6 0'
};

/** A head with a lit mask, 32 across. People wear hoods, and each style of bot has its own head. */
export function avatarArt(look: number, bot: BotStyle | null, mood: Mood): Layer[] {
  const colour = colourOf(look);
  const head = bot ? BOTS[bot].head : HOOD;
  const calmFace = bot ? BOTS[bot].eyes + BOTS[bot].mouth : FACES[look];
  return [
    { d: head, fill: colour, alpha: 0.3 },
    { d: head, stroke: colour, width: 1.8 },
    { d: oval(0, 3, 10, 8.5), fill: DARK },
    { d: mood === 'calm' ? calmFace : MOODS[mood], stroke: colour, width: 1.7 }
  ];
}
