import { motion } from '$lib/device/motion.svelte';
import { preferences } from '$lib/device/preferences';

/** Hands the theme and the player's settings to the style sheet. Call it in an effect. */
export function applyLook(colours: object): void {
  const { style, dataset } = document.documentElement;
  for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour);
  const { palette, highContrast } = preferences.current;
  Object.assign(dataset, { palette, contrast: highContrast, still: motion.isReduced });
}
