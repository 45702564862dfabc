import { venue } from '$lib/event/venue.svelte';
import { OTHER_MODES } from '$lib/thrifty/mode-text';
import type { Mode } from '$lib/thrifty/rules/constants';

/** The modes besides Classic. At a booth they are the organiser's to choose. */
export const offeredModes = (): Mode[] => OTHER_MODES.filter(venue.policy.offers);
