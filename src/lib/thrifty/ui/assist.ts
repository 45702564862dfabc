import { preferences } from '$lib/device/preferences';
import { venue } from '$lib/event/venue.svelte';

export const canChooseAssist = (): boolean => venue.policy.assist === 'optional';

/** The player's choice, unless the organiser offers only one speed. */
export const playsWithAssist = (): boolean =>
  canChooseAssist() ? preferences.current.assist : venue.policy.assist === 'always';
