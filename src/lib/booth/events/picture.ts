// Redraws an organiser's picture for its place in the game, which also drops any script or metadata in it.
import { fail } from '$lib/core/errors/error';
import { LIMITS } from '$lib/event/schema';
import { loadImage } from './picture-file';
import { artworkIn, type Artwork, type Box } from './pixels';

/** Margins are found on a copy of this size, which is quick for the largest photo. */
const SAMPLE_SIDE = 640;
const MOST_STRETCH = 20;

/** The room that each kind of picture has, in pixels. */
const ROOM = {
  logo: [900, 280],
  mascot: [256, 256],
  item: [128, 128],
  gift: [192, 192],
  backdrop: [960, 720]
};
const ICON_SIDE = 512;

export type PictureUse = keyof typeof ROOM | 'icon';

function newPen(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [width, height].map((side) => Math.max(1, Math.round(side)));
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  return pen;
}

function sampleOf(image: HTMLImageElement, side: number): ImageData {
  // Firefox gives no size for an SVG that states none.
  const [width, height] = [image.naturalWidth || side, image.naturalHeight || side];
  const zoom = side / Math.max(width, height);
  const pen = newPen(width * zoom, height * zoom);
  pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
}

/** The pixels of a stored picture, small enough to look through at once. */
export const pixelsOf = async (picture: string): Promise<ImageData> =>
  sampleOf(await loadImage(picture), SAMPLE_SIDE / 2);

interface Source extends Artwork {
  image: HTMLImageElement;
  sample: ImageData;
}

/** Draws the artwork in the middle. It draws the whole image, because browsers crop an SVG differently. */
function drawCentred(pen: CanvasRenderingContext2D, source: Source, zoom: number): void {
  const { image, sample, box } = source;
  const [width, height] = [box.width * zoom, box.height * zoom];
  const left = (pen.canvas.width - width) / 2 - box.x * zoom;
  const top = (pen.canvas.height - height) / 2 - box.y * zoom;
  pen.drawImage(image, left, top, sample.width * zoom, sample.height * zoom);
}

function roundCorners(pen: CanvasRenderingContext2D): void {
  const { width, height } = pen.canvas;
  const radius = Math.min(width, height) * 0.14;
  pen.moveTo(radius, 0);
  pen.arcTo(width, 0, width, height, radius);
  pen.arcTo(width, height, 0, height, radius);
  pen.arcTo(0, height, 0, 0, radius);
  pen.arcTo(0, 0, width, 0, radius);
  pen.clip();
}

function fill(pen: CanvasRenderingContext2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

const needsWhite = ({ kind }: Artwork): boolean => kind === 'onWhite' || kind === 'darkInk';
const stretchOf = ({ width, height }: Box): number => Math.max(width / height, height / width);

function drawInRoom(source: Source, use: keyof typeof ROOM, scale: number): HTMLCanvasElement {
  const { box, kind } = source;
  // A logo stands on the dark stage, so dark ink gets a white card. The others may have a dark outline.
  const hasCard = use === 'logo' ? needsWhite(source) : kind === 'onWhite';
  const margin = hasCard ? Math.min(box.width, box.height) * 0.2 : 0;
  const [width, height] = [box.width + 2 * margin, box.height + 2 * margin];
  const zoom = Math.min(ROOM[use][0] / width, ROOM[use][1] / height) * scale;
  const pen = newPen(width * zoom, height * zoom);
  if (hasCard || kind === 'filled') roundCorners(pen);
  if (hasCard) fill(pen, '#fff');
  drawCentred(pen, source, zoom);
  return pen.canvas;
}

/** A square with no transparency, whose artwork is still whole when a phone cuts it to a circle. */
function drawIcon(source: Source, dark: string, scale: number): HTMLCanvasElement {
  const { box, kind } = source;
  const side = ICON_SIDE * scale;
  const pen = newPen(side, side);
  fill(pen, needsWhite(source) ? '#fff' : dark);
  const covers = kind === 'filled' && stretchOf(box) <= 1.5;
  const zoom = covers
    ? side / Math.min(box.width, box.height)
    : (side * 0.8) / Math.hypot(box.width, box.height);
  drawCentred(pen, source, zoom);
  return pen.canvas;
}

/** The picture as a data URL, without its margins. `dark` goes behind an icon in light ink. */
export function fitPicture(image: HTMLImageElement, use: PictureUse, dark: string): string {
  const sample = sampleOf(image, SAMPLE_SIDE);
  const artwork = artworkIn(sample) ?? fail('picture.blank');
  if (stretchOf(artwork.box) > MOST_STRETCH) fail('picture.tooThin', { limit: MOST_STRETCH });
  const source = { ...artwork, image, sample };
  // Safari writes PNG in place of WebP, so a photograph may have to shrink before it fits.
  for (let scale = 1; ; scale *= 0.75) {
    const canvas = use === 'icon' ? drawIcon(source, dark, scale) : drawInRoom(source, use, scale);
    const picture = canvas.toDataURL('image/webp', 0.9);
    if (picture.length <= LIMITS.picture / 2) return picture;
  }
}
