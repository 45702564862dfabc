import { Remembered } from './remembered.svelte';

export interface Preferences {
  muted: boolean;
  touch: 'drag' | 'hold';
  /** The name last saved here, offered again on a personal device. */
  name: string;
  /** The run last finished here, by which a board finds the player's own place. */
  lastRunId: string;
}

export const preferences = new Remembered<Preferences>('preferences.1', {
  muted: false,
  touch: 'drag',
  name: '',
  lastRunId: ''
});
