import type { Note } from '$lib/device/sound';
import type { Agent } from '$lib/thrifty/rules/constants';
import type { Cue } from '$lib/thrifty/stage/game-runner';
import { currentChoice } from '$lib/thrifty/subjects/current';
import type { Moment } from './moments';

/** Semitones above the C above middle C. */
const pitch = (semitones: number): number => 523.25 * 2 ** (semitones / 12);

function tune(semitones: number[], beat: number, voice: Partial<Note> = {}): Note[] {
  return semitones.map((note, at) => ({
    hertz: pitch(note),
    seconds: at === semitones.length - 1 ? beat * 5 : beat * 1.8,
    ...voice,
    after: (voice.after ?? 0) + at * beat
  }));
}

const SQUARE = { wave: 'square', volume: 0.09 } as const;
const MAJOR_STEPS = [0, 2, 4, 7, 9];

/** A pop, a coin that rings higher with each slot, and the click as the gear lands. */
function catchSound(slot: number): Note[] {
  const root = MAJOR_STEPS[slot];
  return [
    { hertz: 420, to: 110, seconds: 0.12, wave: 'sine', volume: 0.6 },
    ...tune([root + 7, root + 12], 0.06, SQUARE),
    { hertz: 5000, seconds: 0.04, wave: 'noise', after: 0.36, volume: 0.35 }
  ];
}

export const tallySound = (line: number): Note[] => [
  { hertz: pitch(line * 2), seconds: 0.09, volume: 0.22 }
];

const READY = [
  ...tune([-5, -5], 0.3, { ...SQUARE, seconds: 0.14, after: 0.55 }),
  { hertz: pitch(7), seconds: 0.4, after: 1.15, ...SQUARE }
];
const CHEER: Note = { hertz: 2600, to: 900, seconds: 1.4, wave: 'noise', volume: 0.14 };
const fanfare = (notes: number[]): Note[] => [
  ...tune(notes, 0.09, { ...SQUARE, after: 0.15 }),
  ...tune(
    notes.map((note) => note - 12),
    0.09,
    { after: 0.15 }
  ),
  CHEER
];

export const GAME_OVER_SOUND = fanfare([0, 4, 7, 4, 7, 12, 7, 12, 16]);

const LETDOWN = tune([-5, -6, -7, -12], 0.17, { wave: 'sawtooth', volume: 0.18 });

const SOUNDS: Partial<Record<Moment, Note[]>> = {
  // The first drops sweep in, so there is nothing to count down to.
  firstRound: [
    { hertz: 500, to: 6000, seconds: 0.7, wave: 'noise', volume: 0.3 },
    ...tune([-5, 0, 7], 0.09, SQUARE)
  ],
  dodged: [
    { hertz: 6000, to: 500, seconds: 0.3, wave: 'noise', volume: 0.5 },
    { hertz: pitch(4), to: pitch(16), seconds: 0.25, after: 0.08, wave: 'sine', volume: 0.3 }
  ],
  justMissed: [
    { hertz: 2400, seconds: 0.05, wave: 'triangle', volume: 0.3 },
    { hertz: pitch(7), to: pitch(-5), seconds: 0.32, after: 0.05, wave: 'sine', volume: 0.3 }
  ],
  // It stops one step short of the note on which a clear's fanfare ends.
  oneSlotLeft: tune([7, 7, 11], 0.1, { wave: 'sawtooth', volume: 0.16, after: 0.25 }),
  justInTime: [
    { hertz: 150, to: 45, seconds: 0.5, wave: 'sine', volume: 0.8 },
    ...tune([24, 19, 24, 19, 24, 28], 0.06, { wave: 'sine', volume: 0.25, after: 0.6 }),
    { ...CHEER, hertz: 4200, volume: 0.3 }
  ],
  roundStart: READY,
  finalRound: READY,
  goodPowerUp: tune([12, 16, 19, 24], 0.055, { wave: 'sine' }),
  badPowerUp: [110, 117].map((hertz) => ({
    hertz,
    to: hertz * 0.7,
    seconds: 0.45,
    wave: 'sawtooth'
  })),
  budgetAlert: tune([9, 3, 9, 3], 0.13, { ...SQUARE, seconds: 0.13, after: 0.2 }),
  tick: [{ hertz: 1500, to: 1100, seconds: 0.07, wave: 'square', volume: 0.16 }],
  countdown: [{ hertz: pitch(-5), seconds: 0.14, ...SQUARE }],
  cleared: fanfare([0, 4, 7, 12]),
  perfect: fanfare([0, 4, 7, 12, 16, 19, 24]),
  bust: [
    { hertz: 4000, to: 120, seconds: 0.9, wave: 'noise', volume: 1 },
    { hertz: 220, to: 35, seconds: 0.9, wave: 'sawtooth', volume: 0.7 },
    // The coins spill.
    ...tune([24, 19, 22, 15, 17, 10], 0.08, { ...SQUARE, seconds: 0.09, after: 0.3 })
  ],
  inexact: LETDOWN,
  timeout: LETDOWN
};

const ABILITY_SOUNDS: Record<Agent, Note[]> = {
  jett: [
    { hertz: 700, to: 7000, seconds: 0.3, wave: 'noise', volume: 0.7 },
    { hertz: 500, to: 1900, seconds: 0.22, wave: 'sine' }
  ],
  omen: [
    { hertz: 620, to: 70, seconds: 0.16, wave: 'sine', volume: 0.7 },
    { hertz: 90, to: 760, seconds: 0.25, after: 0.14, wave: 'triangle', volume: 0.6 }
  ],
  sage: tune([19, 14, 12, 7, 2], 0.11, { wave: 'sine', seconds: 0.8 }),
  raze: [
    { hertz: 2600, to: 200, seconds: 0.45, wave: 'noise', volume: 1 },
    { hertz: 130, to: 40, seconds: 0.35, wave: 'square', volume: 0.35 }
  ]
};

function soundOf(cue: Cue): Note[] {
  if (cue.type === 'bought') return catchSound(cue.slot);
  // Only the esports squad has an explosion.
  if (cue.type === 'ability')
    return ABILITY_SOUNDS[cue.agent === 'raze' && currentChoice().subject ? 'omen' : cue.agent];
  if (cue.type === 'held') return tune([4, 9], 0.07, SQUARE);
  return cue.type === 'rejected' ? [{ hertz: 330, to: 150, seconds: 0.2, wave: 'sawtooth' }] : [];
}

export function soundsFor(cues: Cue[], moments: Moment[]): Note[] {
  return [...cues.flatMap(soundOf), ...moments.flatMap((moment) => SOUNDS[moment] ?? [])];
}
