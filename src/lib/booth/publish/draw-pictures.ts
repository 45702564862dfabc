// Draws the icons and the link preview. The command has no canvas, so an event pack carries them.
import { fail } from '$lib/core/errors/error';
import { LIMITS, type BoothEvent } from '$lib/event/schema';
import type { Colours } from '$lib/event/themes';
import { fetchDescription } from './fetch-app';
import { ICON_SIZES, PREVIEW_SIZE, type DrawnPictures } from './site/pictures';
import { coloursOf, titleOf } from './site/public-event';

type Context = CanvasRenderingContext2D;
type Drawable = HTMLImageElement | HTMLCanvasElement;
type Box = [x: number, y: number, width: number, height: number];

// @wc-ignore
const FONT = 'Oxanium, system-ui, sans-serif';
/** A phone may cut a maskable icon down to a circle of this share of its width. */
const SAFE_CIRCLE = 0.8;
const LOGO_SHARE = 0.8;
/** As times its height. */
const WIDEST_ICON = 3;

async function load(picture: string | undefined): Promise<HTMLImageElement | undefined> {
  if (!picture) return undefined;
  const image = new Image();
  image.src = picture;
  await image.decode().catch(() => fail('picture.unreadable'));
  return image;
}

function canvasOf(width: number, height: number, background: string): Context {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as Context;
  context.imageSmoothingQuality = 'high';
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  return context;
}

function drawInside(context: Context, image: Drawable, [x, y, width, height]: Box): void {
  const zoom = Math.min(width / image.width, height / image.height);
  const [across, down] = [image.width * zoom, image.height * zoom];
  context.drawImage(image, x + (width - across) / 2, y + (height - down) / 2, across, down);
}

/** A photograph is too large for a pack as a PNG, and every link preview takes a JPEG. */
function encode({ canvas }: Context, type: 'image/png' | 'image/jpeg'): string {
  let picture = canvas.toDataURL(type, 0.85);
  for (let quality = 0.8; picture.length > LIMITS.picture; quality /= 2)
    picture = canvas.toDataURL('image/jpeg', quality);
  return picture;
}

/** A word mark would be a sliver in a square, so the first letter of the event's name stands in. */
function initialOf(name: string, { primary }: Colours): HTMLCanvasElement {
  const size = ICON_SIZES.large;
  const context = canvasOf(size, size, primary);
  const [{ segment }] = new Intl.Segmenter().segment(name.trim() || '?');
  Object.assign(context, {
    font: `800 ${size * 0.55}px ${FONT}`,
    textAlign: 'center',
    fillStyle: '#fff'
  });
  context.fillText(segment.toUpperCase(), size / 2, size * 0.69);
  return context.canvas;
}

function drawIcons(image: Drawable, isIcon: boolean, { stage }: Colours): DrawnPictures['icons'] {
  function icon(size: number, logoShare = LOGO_SHARE): string {
    // The event's own icon is square, and has its margin in it.
    const filled = isIcon ? 1 : logoShare;
    const context = canvasOf(size, size, stage);
    const margin = (size * (1 - filled)) / 2;
    drawInside(context, image, [margin, margin, size * filled, size * filled]);
    return encode(context, 'image/png');
  }
  const { width, height } = image;
  const insideCircle = (SAFE_CIRCLE * Math.max(width, height)) / Math.hypot(width, height);
  return {
    tab: icon(ICON_SIZES.tab, 1),
    apple: icon(ICON_SIZES.apple),
    small: icon(ICON_SIZES.small),
    large: icon(ICON_SIZES.large),
    maskable: icon(ICON_SIZES.maskable, insideCircle)
  };
}

/** One centred line, in smaller type if it is long. */
function drawLine(context: Context, text: string, y: number, size: number): void {
  const room = PREVIEW_SIZE.width * 0.88;
  context.font = `800 ${size}px ${FONT}`;
  context.font = `800 ${size * Math.min(1, room / context.measureText(text).width)}px ${FONT}`;
  context.fillText(text, PREVIEW_SIZE.width / 2, y);
}

function drawPreview(
  { settings }: BoothEvent,
  description: string,
  logo?: HTMLImageElement
): string {
  const { width, height } = PREVIEW_SIZE;
  const { stage, deep, primary, glow } = coloursOf(settings);
  const context = canvasOf(width, height, stage);
  const light = context.createRadialGradient(width / 2, height, 0, width / 2, height, width * 0.6);
  light.addColorStop(0, `${deep}cc`);
  light.addColorStop(1, `${deep}00`);
  context.fillStyle = light;
  context.fillRect(0, 0, width, height);
  context.fillStyle = primary;
  context.fillRect(0, height - 24, width, 24);
  context.fillStyle = glow;
  context.fillRect(0, height - 30, width, 6);

  if (logo) drawInside(context, logo, [300, 50, 600, 160]);
  const top = logo ? 275 : 180;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = '#fff';
  drawLine(context, settings.name, top, 44);
  drawLine(context, description, top + 250, 40);
  context.shadowColor = primary;
  context.shadowOffsetY = 8;
  drawLine(context, titleOf(settings), top + 125, 160);
  return encode(context, 'image/jpeg');
}

/** The icons come from the event's icon, or else from its logo. With neither, the site keeps ours. */
export async function drawPictures(event: BoothEvent): Promise<DrawnPictures> {
  const { name, brand } = event.settings;
  const { byName } = event.pictures;
  const [icon, logo] = await Promise.all([load(byName.icon), load(byName.logo)]);
  const description = await fetchDescription(event.settings);
  // Without the typeface, the system's own will do.
  await document.fonts
    .load(/* @wc-ignore */ `800 1em ${FONT}`, name + brand.title + description)
    .catch(() => []);
  const colours = coloursOf(event.settings);
  const square =
    icon ?? (logo && logo.width > WIDEST_ICON * logo.height ? initialOf(name, colours) : undefined);
  const source = square ?? logo;
  return {
    preview: drawPreview(event, description, logo ?? icon),
    icons: source && drawIcons(source, !!square, colours)
  };
}
