import type { Mood } from '$lib/thrifty/art/junie';
import { subjectWords } from '$lib/thrifty/subjects/words';
import type { Moment } from './moments';

export interface MascotLine {
  mood: Mood;
  text: string;
}

export const LINES = {
  firstRound: { mood: 'happy', text: 'Let’s go shopping!' },
  roundStart: { mood: 'sly', text: 'Less cash, more speed!' },
  finalRound: { mood: 'thrilled', text: 'This is the final!' },
  cheap: { mood: 'happy', text: "That's thrifty!" },
  fair: { mood: 'calm', text: 'Fair price.' },
  dear: { mood: 'sly', text: 'Big spender...' },
  goodPowerUp: { mood: 'thrilled', text: 'Purr-fect timing!' },
  badPowerUp: { mood: 'shocked', text: 'Not the spiky ones!' },
  oneSlotLeft: { mood: 'happy', text: 'One more!' },
  lowBudget: { mood: 'worried', text: 'Watch the budget!' },
  lowTime: { mood: 'shocked', text: 'Quick, the clock!' },
  cleared: { mood: 'thrilled', text: 'Squad ready!' },
  perfect: { mood: 'thrilled', text: 'To the last credit!' },
  bust: { mood: 'shocked', text: 'Over budget!' },
  inexact: { mood: 'sad', text: 'Change left over!' },
  timeout: { mood: 'sad', text: 'The shop has closed.' }
} satisfies Partial<Record<Moment, MascotLine>>;

export type SpokenMoment = keyof typeof LINES;

export const isSpoken = (moment: Moment): moment is SpokenMoment => moment in LINES;

/** What the mascot says unless the organiser has written a line. */
export const usualLine = (moment: SpokenMoment): string =>
  subjectWords().lines[moment] ?? LINES[moment].text;
