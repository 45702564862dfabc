import { tune, type Note } from '$lib/device/sound';

const THUD: Note = { hertz: 2400, to: 200, seconds: 0.16, wave: 'noise', volume: 0.5, after: 0.1 };

export const SOUNDS = {
  sharpen: [{ hertz: 2200, to: 5200, seconds: 0.18, wave: 'sawtooth', volume: 0.07 }, THUD],
  potion: [...tune([330, 440, 392, 587, 784], 0.05, 'sine'), THUD],
  forge: [...tune([1245, 1245], 0.13, 'square'), THUD],
  charm: [...tune([1047, 1319, 1568, 2093], 0.055, 'sine'), THUD],
  coins: [...tune([988, 1319, 988, 1319, 1976], 0.05, 'triangle'), THUD],
  level: tune([523, 659, 784, 1047], 0.09, 'triangle', 0.3),
  boss: tune([392, 523, 659, 523, 784], 0.1, 'triangle'),
  milestone: [
    ...tune([523, 523, 523, 698, 880, 1047], 0.13, 'triangle', 0.3),
    ...tune([262, 349, 523], 0.3, 'square', 0.3)
  ],
  more: tune([988, 1319], 0.04, 'triangle'),
  less: tune([784, 587], 0.04, 'triangle'),
  event: tune([196, 233, 294], 0.08, 'square', 0.15),
  won: [THUD, ...tune([392, 523, 659, 784], 0.11, 'triangle')],
  hurt: [THUD, ...tune([330, 262, 196], 0.14, 'triangle')],
  passed: tune([440, 392], 0.09, 'sine'),
  refused: tune([220, 175], 0.09, 'triangle')
} satisfies Record<string, Note[]>;
