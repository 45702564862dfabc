import { coloursIn, themesFrom } from '$lib/booth/events/logo-colours';
import { pixelsOf } from '$lib/booth/events/picture';
import { canonical } from '$lib/core/canonical';
import type { Colours, Theme } from '$lib/event/themes';

export const isSameColours = (a: Colours, b: Colours): boolean => canonical(a) === canonical(b);

/** None if there is no logo, or if one that came in a pack cannot be read. */
export async function themesFromLogo(logo?: string): Promise<Theme[]> {
  const pixels = logo && (await pixelsOf(logo).catch(() => null));
  return pixels ? themesFrom(coloursIn(pixels)) : [];
}
