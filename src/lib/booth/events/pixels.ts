// What a picture's pixels say about it: where its margins end, and what it can be seen on.
import { luminance, type Rgb } from '$lib/core/contrast';

/** As in `ImageData`: red, green, blue and alpha for each pixel, row by row. */
export interface Pixels {
  data: ArrayLike<number>;
  width: number;
  height: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

type PixelTest = (pixels: Pixels, x: number, y: number) => boolean;

/** A JPEG's white is seldom pure. */
const NEARLY_WHITE = 238;
/** Ink darker than the first is lost on the stage, and ink lighter than the second on white. */
const [DARK_INK, LIGHT_INK] = [0.15, 0.55];
/** A picture may lose this share of its outline and still be read. */
const SPARE_SHARE = 0.12;

export function rgbAt({ data, width }: Pixels, x: number, y: number): Rgb {
  const at = (y * width + x) * 4;
  return [data[at], data[at + 1], data[at + 2]];
}

const alphaAt = ({ data, width, height }: Pixels, x: number, y: number): number =>
  x < 0 || y < 0 || x >= width || y >= height ? 0 : data[(y * width + x) * 4 + 3];

export const isSolid: PixelTest = (pixels, x, y) => alphaAt(pixels, x, y) > 127;
const isVisible: PixelTest = (pixels, x, y) => alphaAt(pixels, x, y) > 16;
const isInk: PixelTest = (pixels, x, y) =>
  isSolid(pixels, x, y) && Math.min(...rgbAt(pixels, x, y)) < NEARLY_WHITE;

function boxAround(pixels: Pixels, counts: PixelTest): Box | null {
  let [left, top, right, bottom] = [pixels.width, pixels.height, -1, -1];
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (!counts(pixels, x, y)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The pixels that touch whatever the picture is put on. */
function outlineOf(pixels: Pixels): Rgb[] {
  const outline: Rgb[] = [];
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (!isSolid(pixels, x, y)) continue;
      const isInside = [-1, 1].every(
        (step) => isSolid(pixels, x + step, y) && isSolid(pixels, x, y + step)
      );
      if (!isInside) outline.push(rgbAt(pixels, x, y));
    }
  }
  return outline;
}

const shareOf = (colours: Rgb[], counts: (rgb: Rgb) => boolean): number =>
  colours.filter(counts).length / (colours.length || 1);

function solidShareIn(pixels: Pixels, box: Box): number {
  let solid = 0;
  for (let y = box.y; y < box.y + box.height; y++)
    for (let x = box.x; x < box.x + box.width; x++) if (isSolid(pixels, x, y)) solid++;
  return solid / (box.width * box.height);
}

export interface Artwork {
  /** What is left without the margins. */
  box: Box;
  /**
   * `onWhite` came on a white box, and `filled` has another background of its own, as a photo does.
   * The rest are cut out, in ink that needs a light background, a dark one, or neither.
   */
  kind: 'onWhite' | 'filled' | 'darkInk' | 'lightInk' | 'anyInk';
}

/** Null if there is nothing to see. */
export function artworkIn(pixels: Pixels): Artwork | null {
  const box = boxAround(pixels, isVisible);
  if (!box) return null;
  const outline = outlineOf(pixels);
  if (solidShareIn(pixels, box) > 0.95) {
    const isOnWhite = shareOf(outline, (rgb) => Math.min(...rgb) >= NEARLY_WHITE) > 0.6;
    if (!isOnWhite) return { box, kind: 'filled' };
    const inked = boxAround(pixels, isInk);
    return inked && { box: inked, kind: 'onWhite' };
  }
  const dark = shareOf(outline, (rgb) => luminance(rgb) < DARK_INK);
  const light = shareOf(outline, (rgb) => luminance(rgb) > LIGHT_INK);
  if (Math.max(dark, light) < SPARE_SHARE) return { box, kind: 'anyInk' };
  return { box, kind: dark > light ? 'darkInk' : 'lightInk' };
}
