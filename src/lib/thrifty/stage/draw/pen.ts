import { INK, type Layer } from '$lib/core/art';
import { FIELD, UNITS_PER_PIXEL } from '$lib/thrifty/rules/constants';

export type Surface = OffscreenCanvas;
export type Pen = OffscreenCanvasRenderingContext2D;

export const FONT_FAMILY = /* @wc-ignore */ 'Oxanium';

// Drawing is done in field pixels; the scene scales them to the canvas.
export const toPixels = (units: number): number => units / UNITS_PER_PIXEL;
export const WIDTH = toPixels(FIELD.width);
export const HEIGHT = toPixels(FIELD.height);
export const CATCH_Y = toPixels(FIELD.catchY);

export const between = (min: number, max: number): number => min + Math.random() * (max - min);
export const clamp01 = (value: number): number => Math.max(0, Math.min(1, value));

/** Eases from 0 to 1, overshooting a little on the way. */
export function popIn(progress: number): number {
  const rest = clamp01(progress) - 1;
  return 1 + rest * rest * (2.7 * rest + 1.7);
}

export function penOf(surface: Surface, opaque = false): Pen {
  const pen = surface.getContext('2d', { alpha: !opaque });
  if (!pen) throw new Error('This browser has no canvas left to draw on.');
  return pen;
}

export function paint(pen: Pen, layers: readonly Layer[]): void {
  for (const { d, fill, stroke, width = 2, alpha = 1, at = [0, 0, 1] } of layers) {
    const path = new Path2D(d);
    pen.save();
    pen.transform(at[2], 0, 0, at[2], at[0], at[1]);
    pen.globalAlpha *= alpha;
    pen.lineJoin = pen.lineCap = 'round';
    pen.lineWidth = width;
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(path, 'evenodd');
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.stroke(path);
    }
    pen.restore();
  }
}

export interface Lettering {
  size: number;
  colour: string;
  outline?: number;
  /** Longer text is squeezed to fit. */
  maxWidth?: number;
}

/** Writes `text` with the middle of its capitals at the point. */
export function write(pen: Pen, text: string, x: number, y: number, style: Lettering): void {
  const { size, colour, outline, maxWidth = WIDTH - 28 } = style;
  const baseline = y + size * 0.35;
  pen.font = `800 ${size}px ${FONT_FAMILY}, system-ui, sans-serif`;
  pen.textAlign = 'center';
  if (outline) {
    pen.lineJoin = 'round';
    pen.lineWidth = outline;
    pen.strokeStyle = INK;
    pen.strokeText(text, x, baseline, maxWidth);
  }
  pen.fillStyle = colour;
  pen.fillText(text, x, baseline, maxWidth);
}

/** Fills a circle with `colour` (six hex digits) that fades out toward its edge. */
export function glow(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  colour: string,
  alpha: number
): void {
  const fade = pen.createRadialGradient(x, y, 0, x, y, radius);
  fade.addColorStop(0, colour);
  fade.addColorStop(1, `${colour}00`);
  pen.fillStyle = fade;
  pen.globalAlpha = alpha;
  pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  pen.globalAlpha = 1;
}

export function downward(
  pen: Pen,
  top: number,
  bottom: number,
  ...colours: string[]
): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, at) => gradient.addColorStop(at / (colours.length - 1), colour));
  return gradient;
}
