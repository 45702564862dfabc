import type { Round } from '$lib/thrifty/rules/round';
import type { Frame } from './frame';
import { clamp01, HEIGHT, WIDTH, type Pen } from './pen';

const STREAKS = 16;
const FADE_TICKS = 15;

function wash(pen: Pen, colour: string, alpha: number): void {
  if (alpha <= 0) return;
  pen.globalAlpha = alpha;
  pen.fillStyle = colour;
  pen.fillRect(-WIDTH, -HEIGHT, WIDTH * 3, HEIGHT * 3);
  pen.globalAlpha = 1;
}

/** Tints the whole field. It goes under the drops, so that prices keep their contrast. */
export function drawTints({ pen, look, time, effects }: Frame, round: Round): void {
  wash(pen, '#c4001f', (effects?.flash ?? 0) * (look.reducedMotion ? 0.35 : 0.95));
  if (round.outcome) return;

  const { slowMotion, speedUp, timeFreeze } = round.timers;
  wash(pen, '#0a46e6', clamp01(slowMotion / FADE_TICKS) * 0.55);
  // Deep and strong, because a light orange over the blue stage turns grey.
  wash(pen, '#b04200', clamp01(speedUp / FADE_TICKS) * 0.72);
  wash(pen, '#dff3ff', clamp01(timeFreeze / FADE_TICKS) * 0.14);
  if (speedUp === 0 || look.reducedMotion) return;

  pen.fillStyle = '#ffd9a866';
  for (let streak = 0; streak < STREAKS; streak++) {
    const y = ((time * (1300 + streak * 45) + streak * 311) % (HEIGHT + 200)) - 200;
    pen.fillRect((streak * 193) % WIDTH, y, 2, 90 + (streak % 4) * 30);
  }
}
