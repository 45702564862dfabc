// The admin's four sections, their addresses, and which of them matters now.

export const SECTIONS = ['setup', 'before', 'during', 'after'] as const;

export type Section = (typeof SECTIONS)[number];

export interface Place {
  section: Section;
  /** Which step of the set-up. */
  step?: string;
}

export const hashOf = ({ section, step }: Place): string => `#${section}${step ? `/${step}` : ''}`;

export function placeIn(hash: string): Place | null {
  const [section, step] = hash.slice(1).split('/');
  return SECTIONS.includes(section as Section) ? { section: section as Section, step } : null;
}

/** The night between two days of one event is shorter than this. */
const QUIET_MS = 20 * 3_600_000;

export interface Situation {
  hasEvent: boolean;
  hasMatchToPlay: boolean;
  /** Every prize has a result, or one's hours are over and this device is the one to close it. */
  isPrizeDue: boolean;
  /** The prize has hours that are still to come. */
  isPrizeAhead: boolean;
  isBoothModeOn: boolean;
  /** Since the last visitor's run at a booth. Null if there has been none. */
  quietMs: number | null;
  isSetUpUnfinished: boolean;
}

export function sectionFor(now: Situation): Section {
  if (now.hasMatchToPlay) return 'during';
  if (!now.hasEvent) return 'setup';
  if (now.isPrizeDue) return 'after';
  if (now.isBoothModeOn) return 'during';
  if (now.quietMs !== null && now.quietMs < QUIET_MS) return 'during';
  if (now.quietMs !== null && !now.isPrizeAhead) return 'after';
  return now.isSetUpUnfinished ? 'setup' : 'before';
}
