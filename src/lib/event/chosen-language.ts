import { page } from '$app/state';
import { languageFor, type Language } from '$lib/core/language';
import { preferences } from '$lib/device/preferences';
import { venue } from './venue.svelte';

/** The one that was picked on this device, or else the event's, or else the browser's. */
export function chosenLanguage(): Language {
  // The router knows no route before it has started.
  const isDisplay = /\/display\/?$/.test(page.route.id ?? location.pathname);
  const ofEvent = venue.settings?.language;
  const picked = preferences.current.language;
  // The big display may be a second window of the device on which a visitor is playing.
  const tag = isDisplay && (ofEvent || !venue.policy.remembersPlayer) ? ofEvent : picked || ofEvent;
  return languageFor(tag ? [tag] : navigator.languages);
}
