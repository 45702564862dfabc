import type { Calendar } from '$lib/core/calendar';
import { Remembered } from '$lib/device/remembered.svelte';
import { THEMES, type Theme, type ThemeId } from './themes';

/** The event id of a run played outside any event. */
const NO_EVENT = 'none';

/** Where this device is being played. Every game reads it. */
class Venue {
  readonly settings = new Remembered('venue.1', { theme: 'cloud' as ThemeId, isBooth: false });
  readonly eventId: string = NO_EVENT;
  readonly isBooth: boolean = $derived(this.settings.current.isBooth);
  readonly theme: Theme = $derived(THEMES[this.settings.current.theme] ?? THEMES.cloud);
  readonly calendar: Calendar = $derived({
    timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    dayStartsAt: 0
  });
}

export const venue = new Venue();
