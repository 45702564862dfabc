import { DANGER } from '$lib/thrifty/art/power-ups';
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
export function drawWeather({ pen, look, time, effects }: Frame, round: Round): void {
  wash(pen, DANGER, effects.flash * (look.reducedMotion ? 0.25 : 0.6));
  if (round.outcome) return;

  const { slowMotion, speedUp, timeFreeze } = round.timers;
  wash(pen, '#2f7dff', clamp01(slowMotion / FADE_TICKS) * 0.34);
  wash(pen, '#ff7a1a', clamp01(speedUp / FADE_TICKS) * 0.28);
  wash(pen, '#dff3ff', clamp01(timeFreeze / FADE_TICKS) * 0.14);
  if (speedUp === 0 || look.reducedMotion) return;

  pen.fillStyle = '#ffd9a866';
  for (let streak = 0; streak < STREAKS; streak++) {
    const y = ((time * (1300 + streak * 45) + streak * 311) % (HEIGHT + 200)) - 200;
    pen.fillRect((streak * 193) % WIDTH, y, 2, 90 + (streak % 4) * 30);
  }
}
