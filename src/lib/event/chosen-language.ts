import { languageFor, type Language } from '$lib/core/language';
import { preferences } from '$lib/device/preferences';
import { venue } from './venue.svelte';

/** The language without a choice on this device: the event's own, or else the browser's. */
export function usualLanguage(): Language {
  const ofEvent = venue.settings?.language;
  return languageFor(ofEvent ? [ofEvent] : navigator.languages);
}

export function chosenLanguage(): Language {
  const { language } = preferences.current;
  return language ? languageFor([language]) : usualLanguage();
}
