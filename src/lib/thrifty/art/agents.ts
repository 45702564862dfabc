import { INK, oval, star, WHITE, type Layer } from '$lib/core/art';
import type { Agent } from '$lib/thrifty/rules/constants';
import { currentChoice } from '$lib/thrifty/subjects/current';
import { shirt } from './jersey-cut';

export const AGENT_COLOURS: Record<Agent, string> = {
  jett: '#7fe3ff',
  omen: '#b48cff',
  sage: '#5ff0b0',
  raze: '#ff9b38'
};

const inked = (d: string, fill: string): Layer => ({ d, fill, stroke: INK, width: 1.5 });
const line = (d: string, stroke = INK, width = 1.7): Layer => ({ d, stroke, width });
const BODY = 'M5 66q0-20 19-23h16q19 3 19 23z';
const HEAD = oval(32, 28, 13, 14);
const MOON = 'M3-9A9 9 0 1 0 9 3 7 7 0 0 1 3-9z';
const LEAF = 'M0 8Q-9 0 0-9 9 0 0 8z';

/** Head and shoulders, 64 by 66. */
const PORTRAITS: Record<Agent, Layer[]> = {
  jett: [
    inked('M38 44q12-8 24-3-8 1-9 5 5 0 8 4-13-2-21 1z', '#ff5470'),
    inked(BODY, '#1179b8'),
    inked(HEAD, '#c98d5e'),
    inked(
      'M18 27Q13 8 34 8q14 0 26-5-3 7-9 9 5 1 10 0-5 8-15 9l-1 6q-8-2-13-8-4 6-14 8z',
      '#2fd0ff'
    ),
    inked(`${oval(26, 28, 5.5, 4.5)}${oval(38.5, 28, 5.5, 4.5)}`, '#fff04d'),
    line('M23.5 27l3-1.5M36 27l3-1.5', WHITE),
    line('M28 36q5 2.5 9-1'),
    inked('M21 42q11 6 22 0l1 6q-12 6-24 0z', '#ff5470')
  ],
  omen: [
    inked('M3 66q2-20 17-23h24q15 3 17 23l-10-5-9 5-10-5-10 5-9-5z', '#35207a'),
    inked('M22 18q-4 28 10 27t10-27z', '#d9d2f5'),
    inked('M3 22q13-3 16-5L30 1q5 6 15 16 5 2 16 5-29 8-58 0z', '#4a2aa8'),
    line('M20 17q12 4 24 0', '#b48cff', 2.5),
    { d: MOON, fill: '#fff04d', at: [31, 11, 0.42] },
    { d: 'M23 29l7 2q-4 4-7-2zM41 29l-7 2q4 4 7-2z', fill: '#6b1fe0', stroke: INK, width: 1 },
    line('M29 39h6'),
    inked(oval(32, 51, 4), '#b48cff')
  ],
  sage: [
    inked('M14 46Q8 9 32 9t18 37z', '#f2f6ff'),
    inked(BODY, '#0d7a55'),
    line('M22 44 36 66M42 44 32 59', '#d6ffe9', 3),
    inked(HEAD, '#8d5a3b'),
    inked('M18 27q1-16 14-16t14 16q-9-3-14-10-5 7-14 10z', '#f2f6ff'),
    ...[20, 32, 44].map((x): Layer => ({
      ...inked(LEAF, '#5ff0b0'),
      at: [x, x === 32 ? 8 : 12, 0.75]
    })),
    line('M23 29q3 3 6 0M35 29q3 3 6 0M28.5 36q3.5 2.5 7 0')
  ],
  raze: [
    inked(`${oval(13, 27, 8)}${oval(51, 27, 8)}`, '#d92b4b'),
    inked(BODY, '#c74a00'),
    line('M20 46v20M44 46v20', '#fff04d', 4),
    inked(HEAD, '#f3c29b'),
    inked('M17 22q0-15 15-15t15 15h3v3H14v-3z', '#ffd23c'),
    { ...inked(star(6, 5, 2.5), '#ff5470'), at: [32, 15, 1] },
    { d: oval(26.5, 29.5, 2), fill: INK },
    line('M35 30l5-1.5'),
    inked('M25 34h14q-2 6-7 6t-7-6z', WHITE)
  ]
};

const JERSEYS: Record<Agent, Layer[]> = {
  jett: shirt(
    '#1179b8',
    '#ff5470',
    '#dff8ff',
    line('M-24 68h26q8 0 8-5t-7-3M-18 77h32q7 0 7-4M-22 26H4q7 0 7-5', '#dff8ff', 3)
  ),
  omen: shirt(
    '#35207a',
    '#16103a',
    '#b48cff',
    { d: 'M-27 70l9 8 9-8 9 9 9-9 9 8 9-8v12Q0 88-27 82z', fill: '#16103a' },
    { d: MOON, fill: '#fff04d', at: [0, 26, 0.8] }
  ),
  sage: shirt(
    '#0d7a55',
    '#d6ffe9',
    '#5ff0b0',
    line('M-27 62h54', '#d6ffe9', 3),
    ...[-14, 0, 14].map((x): Layer => ({ d: LEAF, fill: '#5ff0b0', at: [x, 74, 0.85] }))
  ),
  raze: shirt(
    '#b33f00',
    '#ffd23c',
    '#ffd23c',
    { d: 'M-27 66h54v16Q0 88-27 82z', fill: '#ffd23c' },
    line('M-22 81l8-13M-7 83l9-15M9 82l8-14', INK, 5),
    { d: star(7, 9, 4), fill: '#ffd23c', at: [0, 25, 1] }
  )
};

export const agentPortrait = (agent: Agent): Layer[] =>
  (currentChoice().subject?.cast.portraits ?? PORTRAITS)[agent];

export const agentJersey = (agent: Agent): Layer[] =>
  (currentChoice().subject?.catchers.outfits ?? JERSEYS)[agent];
