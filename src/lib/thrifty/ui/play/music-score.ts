// @wc-ignore-file
// The tune: eight bars in A minor, which shares its notes with the effects' C major.
import type { Note } from '$lib/device/sound';
import type { Status } from '$lib/thrifty/stage/status';

/** What the music answers to. */
export interface Tension {
  /** From 1 to 5. */
  round: number;
  /** From 0, while there is time in hand, to 1 as the last seconds begin. */
  hurry: number;
  isLowTime: boolean;
  /** Only the chords go on between rounds. */
  isResting: boolean;
}

const LAST_ROUND = 5;
/** On the round's clock, in seconds. */
const HURRY = { from: 25, to: 5 };
const STEPS_PER_BAR = 16;

// Pitches are in semitones above the A below middle C.
const CHORDS = { Am: [0, 3, 7], F: [-4, 0, 3], C: [3, 7, 10], G: [-2, 2, 5], E: [-5, -1, 2] };
const BARS = ['Am', 'F', 'C', 'G', 'Am', 'F', 'G', 'E'] as const;
const _ = null;
/** Eight quavers to the bar. */
const MELODY = [
  [12, _, 15, 19, _, 17, 15, _],
  [12, _, _, 8, 12, _, 15, _],
  [19, _, 22, 19, _, 17, 15, _],
  [14, _, _, 10, 14, _, 17, _],
  [12, _, 15, 19, _, 24, 22, _],
  [20, _, 19, 15, _, 12, 15, _],
  [17, _, 14, 17, _, 22, 19, 17],
  [19, _, _, 14, 11, _, 14, _]
];
/** In the last seconds it takes the melody's place, over a bass that stays on E. */
const CLIMB = [19, 20, 19, 20, 23, 24, 23, 26];

const hertzOf = (pitch: number): number => 220 * 2 ** (pitch / 12);

const KICK: Note = { hertz: 170, to: 45, seconds: 0.18, wave: 'sine', volume: 0.9 };
const SNARE: Note = { hertz: 5200, to: 1800, seconds: 0.14, wave: 'noise', volume: 0.45 };
const HAT: Note = { hertz: 11000, seconds: 0.04, wave: 'noise', volume: 0.2, pan: 0.3 };

/** Undefined where there should be silence: the end of a round belongs to the effects. */
export function tensionOf(status: Status | null): Tension | undefined {
  if (!status || status.paused || ['outro', 'done'].includes(status.phase)) return undefined;
  const isResting = status.phase !== 'play';
  const seconds = status.match?.seconds ?? status.clock;
  const hurry = (HURRY.from - seconds) / (HURRY.from - HURRY.to);
  return {
    round: Math.min(status.round, LAST_ROUND),
    hurry: isResting ? 0 : Math.max(0, Math.min(1, hurry)),
    isLowTime: !isResting && (status.match ? seconds <= HURRY.to : status.lowTime),
    isResting
  };
}

export function beatsPerMinute({ round, hurry, isLowTime }: Tension): number {
  return 100 + round * 8 + hurry * 14 + (isLowTime ? 14 : 0);
}

/** A step is a semiquaver. */
export const stepSeconds = (tension: Tension): number => 60 / beatsPerMinute(tension) / 4;

function drumsAt(step: number, { round, hurry, isLowTime }: Tension): Note[] {
  const isDriving = round >= 3 || hurry > 0.5;
  const hatEvery = isLowTime || round === LAST_ROUND ? 1 : 2;
  const drums: Note[] = [];
  if (step % (isDriving ? 4 : 8) === 0) drums.push(KICK);
  if (step % 8 === 4 && (round >= 2 || hurry > 0.25)) drums.push(SNARE);
  if (step % hatEvery === 0 && step % 4 !== 0) drums.push(HAT);
  return drums;
}

/** The notes that begin on one step, counted from the start of the tune. */
export function notesAt(step: number, tension: Tension): Note[] {
  const { round, hurry, isLowTime, isResting } = tension;
  const bar = Math.floor(step / STEPS_PER_BAR) % BARS.length;
  const chord = CHORDS[isLowTime ? 'E' : BARS[bar]];
  const notes = isResting ? [] : drumsAt(step, tension);
  const play = (pitch: number, steps: number, voice: Partial<Note>): void =>
    void notes.push({ hertz: hertzOf(pitch), seconds: steps * stepSeconds(tension), ...voice });

  // A sawtooth, because a phone's speaker plays only the overtones of a note this low.
  const isBassHit = round >= 4 || isLowTime ? step % 2 === 0 : [0, 3, 6].includes(step % 8);
  if (isBassHit && !isResting)
    play(chord[0] - (step % 8 === 6 ? 0 : 12), 3, { wave: 'sawtooth', volume: 0.4 });

  const rippleEvery = !isResting && (round >= 4 || hurry > 0.75) ? 1 : 2;
  if (step % rippleEvery === 0 && (isResting || round >= 2 || hurry > 0.25)) {
    const pitch = chord[[0, 1, 2, 1][(step / rippleEvery) % 4]] + 12;
    play(pitch, isResting ? 8 : 2, { wave: 'sine', volume: 0.25, pan: -0.3 });
  }
  if (isResting || step % 2 !== 0) return notes;

  const lead = (isLowTime ? CLIMB : MELODY[bar])[(step / 2) % 8];
  if (lead) play(lead, 6, { wave: 'triangle', volume: 0.5 });
  return notes;
}
