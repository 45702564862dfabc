import { motion } from '$lib/device/motion.svelte';
import { venue } from '$lib/event/venue.svelte';
import { GEAR_COLOURS } from '$lib/thrifty/art/gear';
import type { Look } from '$lib/thrifty/stage/protocol';
import { testHook } from '$lib/thrifty/test-hook';

class Wardrobe {
  readonly current: Look = $derived({
    ...venue.theme.colours,
    gear: GEAR_COLOURS,
    reducedMotion: motion.isReduced,
    debug: testHook.debug
  });
}

/** How the game looks on this device, for the page and the stage alike. */
export const look = new Wardrobe();
