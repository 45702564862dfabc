// Proposes colours for the game from those in a logo.
import { hexOf, luminance, rgbOf, withLuminance, type Rgb } from '$lib/core/contrast';
import { readableColours, type Colours, type Theme } from '$lib/event/themes';
import { isSolid, rgbAt, type Pixels } from './pixels';

const HUES = 12;
/** A pixel whose red, green and blue are closer together than this is a grey. */
const LEAST_CHROMA = 36;
/** A colour must cover this share of the coloured pixels, or it is only the blend of two others. */
const LEAST_SHARE = 0.06;
/** A colour lighter than this, such as yellow, would turn muddy under white text. */
const TOO_LIGHT = 0.42;
const GRAPHITE: Colours = {
  primary: '#5c6675',
  deep: '#2b2f36',
  stage: '#0e1013',
  glow: '#dfe5ee'
};

/** From 0 to `HUES`, starting at red. */
function hueOf([red, green, blue]: Rgb): number {
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return Math.round((angle / (2 * Math.PI)) * HUES + HUES) % HUES;
}

function commonest(colours: Rgb[]): string {
  const counts = new Map<string, number>();
  for (const colour of colours.map(hexOf)) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

/** The logo's colours, greys apart, with the one that covers most first. */
export function coloursIn(pixels: Pixels): string[] {
  const byHue: Rgb[][] = Array.from({ length: HUES }, () => []);
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      const rgb = rgbAt(pixels, x, y);
      const isColoured = Math.max(...rgb) - Math.min(...rgb) >= LEAST_CHROMA;
      if (isColoured && isSolid(pixels, x, y)) byHue[hueOf(rgb)].push(rgb);
    }
  }
  const coloured = byHue.reduce((sum, { length }) => sum + length, 0);
  const least = Math.max(coloured * LEAST_SHARE, pixels.width * pixels.height * 0.002);
  return byHue
    .filter(({ length }) => length > least)
    .sort((a, b) => b.length - a.length)
    .map(commonest);
}

const blend = (colour: string, other: string, share: number): string =>
  hexOf(rgbOf(colour).map((part, at) => part * (1 - share) + rgbOf(other)[at] * share));

function around(primary: string, glow = blend(primary, '#ffffff', 0.45)): Colours {
  const muted = blend(withLuminance(primary, 0.1, 0.18), '#303040', 0.3);
  return readableColours({
    primary,
    deep: withLuminance(muted, 0, 0.032),
    stage: withLuminance(muted, 0, 0.005),
    glow
  });
}

/** One to three themes, the best first. A logo in black and white gets greys. */
export function themesFrom(colours: string[]): Theme[] {
  if (colours.length === 0) return [{ name: 'Black and white', colours: GRAPHITE }];
  const [main, second] = colours.filter((colour) => luminance(rgbOf(colour)) < TOO_LIGHT);
  if (!main)
    return [{ name: 'Your colours', colours: readableColours({ ...GRAPHITE, glow: colours[0] }) }];
  const accent = colours.find((colour) => colour !== main);
  const first = around(main, accent);
  return [
    { name: 'Your colours', colours: first },
    { name: 'Yours on black', colours: { ...first, deep: GRAPHITE.deep, stage: GRAPHITE.stage } },
    ...(second ? [{ name: 'Yours, swapped', colours: around(second, main) }] : [])
  ];
}
