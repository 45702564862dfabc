import { currentLanguage } from '$lib/core/language';
import { motion } from '$lib/device/motion.svelte';
import { preferences } from '$lib/device/preferences';
import { venue } from '$lib/event/venue.svelte';
import { GEAR_PALETTES } from '$lib/thrifty/art/palettes';
import type { Outfit } from '$lib/thrifty/art/outfit';
import type { Look } from '$lib/thrifty/stage/protocol';
import { testHook } from '$lib/device/test-hook';
import { chosen } from '$lib/thrifty/subjects/chosen.svelte';

class DeviceLook {
  /** Put on once the player's progress has loaded. */
  outfit = $state.raw<Outfit>({});
  private readonly palette = $derived(preferences.current.palette);
  private readonly highContrast = $derived(preferences.current.highContrast);

  readonly current: Look = $derived({
    ...venue.theme.colours,
    gear: GEAR_PALETTES[this.palette] ?? GEAR_PALETTES.standard,
    itemNames: venue.brand?.itemNames ?? {},
    subject: chosen.subject,
    language: currentLanguage(),
    sponsor: venue.brand?.sponsor ?? null,
    outfit: venue.policy.remembersPlayer ? this.outfit : {},
    highContrast: this.highContrast,
    reducedMotion: motion.isReduced,
    debug: testHook.debug,
    quality: testHook.quality
  });

  /** The event's own pictures as URLs: by category, `logo`, `sponsor`, `mascot`, `catcher` and `backdrop`. */
  readonly pictures: Partial<Record<string, string>> = $derived(
    venue.theme.pictures ?? venue.event?.pictures.byName ?? {}
  );
}

/** How the game looks on this device, for the page and the stage alike. */
export const look = new DeviceLook();
