/** Red, green and blue, each from 0 to 255. */
export type Rgb = number[];

export const rgbOf = (colour: string): Rgb =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

export const hexOf = (rgb: Rgb): string =>
  '#' + rgb.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('');

/** How light a colour is, from 0 to 1, as WCAG measures it. */
export function luminance(rgb: Rgb): number {
  const [red, green, blue] = rgb.map((part) => {
    const share = Math.round(part) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The colour, made just light or dark enough for its luminance to be from `least` to `most`. */
export function withLuminance(colour: string, least: number, most: number): string {
  let rgb = rgbOf(colour);
  while (luminance(rgb) < least) rgb = rgb.map((part) => Math.min(255, part * 1.01 + 0.2));
  while (luminance(rgb) > most) rgb = rgb.map((part) => part * 0.99);
  return hexOf(rgb);
}

/** The WCAG contrast ratio of two six-digit hex colours, from 1 to 21. */
export function contrast(a: string, b: string): number {
  const [dark, light] = [a, b].map((colour) => luminance(rgbOf(colour))).sort((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}
