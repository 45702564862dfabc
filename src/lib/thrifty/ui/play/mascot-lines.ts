import type { Mood } from '$lib/thrifty/art/junie';
import { subjectWords } from '$lib/thrifty/subjects/words';
import type { Moment } from './moments';

/** The moments at which the mascot has a line, each with her mood. */
export const LINES = {
  firstRound: 'happy',
  roundStart: 'sly',
  finalRound: 'thrilled',
  cheap: 'happy',
  fair: 'calm',
  dear: 'sly',
  goodPowerUp: 'thrilled',
  badPowerUp: 'shocked',
  oneSlotLeft: 'happy',
  lowBudget: 'worried',
  lowTime: 'shocked',
  cleared: 'thrilled',
  perfect: 'thrilled',
  bust: 'shocked',
  inexact: 'sad',
  timeout: 'sad'
} satisfies Partial<Record<Moment, Mood>>;

export type SpokenMoment = keyof typeof LINES;

export const isSpoken = (moment: Moment): moment is SpokenMoment => moment in LINES;

/** What the mascot says unless the organiser has written a line. */
export const usualLine = (moment: SpokenMoment): string =>
  subjectWords().lines[moment] ??
  {
    firstRound: 'Let’s go shopping!',
    roundStart: 'Less cash, more speed!',
    finalRound: 'This is the final!',
    cheap: 'That’s thrifty!',
    fair: 'Fair price.',
    dear: 'Big spender...',
    goodPowerUp: 'Purr-fect timing!',
    badPowerUp: 'Not the spiky ones!',
    oneSlotLeft: 'One more!',
    lowBudget: 'Watch the budget!',
    lowTime: 'Quick, the clock!',
    cleared: 'Squad ready!',
    perfect: 'To the last credit!',
    bust: 'Over budget!',
    inexact: 'Change left over!',
    timeout: 'The shop has closed.'
  }[moment];
