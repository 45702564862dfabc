import { StoredState } from './stored-state.svelte';

export type KeyAction = 'left' | 'right' | 'pause';

export interface Preferences {
  /** Empty until somebody uses the switch. */
  language: string;
  muted: boolean;
  touch: 'drag' | 'hold';
  assist: boolean;
  palette: 'standard' | 'redGreen' | 'blueYellow';
  highContrast: boolean;
  /** Adds to the system's own setting. */
  reducedMotion: boolean;
  /** Stereo tones and announcements for each drop. */
  dropCues: boolean;
  /** Key codes that work besides the arrows and Escape, and in place of A and D. */
  keys: Partial<Record<KeyAction, string>>;
  /** What each chosen key typed, by its code. A code names the key's place on a US keyboard. */
  keyLabels: Record<string, string>;
  /** The name last saved here, offered again on a personal device. */
  name: string;
  /** The run last finished here, by which a board finds the player's own place. */
  lastRunId: string;
  /** The first-time hints already shown to this device's owner, and to the visitor at a booth. */
  hintsSeen: string[];
  hintsSeenThisTurn: string[];
}

export const preferences = new StoredState<Preferences>('preferences.1', {
  language: '',
  muted: false,
  touch: 'drag',
  assist: false,
  palette: 'standard',
  highContrast: false,
  reducedMotion: false,
  dropCues: false,
  keys: {},
  keyLabels: {},
  name: '',
  lastRunId: '',
  hintsSeen: [],
  hintsSeenThisTurn: []
});
