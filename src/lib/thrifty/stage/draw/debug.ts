// @wc-ignore-file
import { dropY, hitboxWidth } from '$lib/thrifty/rules/field';
import type { Game } from '$lib/thrifty/rules/game';
import { CELL_SIZE, cellsNearCatcher } from '$lib/thrifty/rules/grid';
import type { Frame } from './frame';
import { CATCH_Y, HEIGHT, toPixels, WIDTH, write } from './pen';

/** For `?debug`: the grid with the cells being tested, the hitboxes, the seed and the frame time. */
export function drawDebug({ pen, seconds }: Frame, { round, setup }: Game, drawMs: number): void {
  const cell = toPixels(CELL_SIZE);
  const { left, right, top, bottom } = cellsNearCatcher(round);
  pen.fillStyle = '#00ff8822';
  pen.fillRect(left * cell, top * cell, (right - left + 1) * cell, (bottom - top + 1) * cell);
  pen.lineWidth = 1;
  pen.strokeStyle = '#ffffff55';
  for (let x = 0; x < WIDTH; x += cell) {
    for (let y = 0; y < HEIGHT; y += cell) pen.strokeRect(x, y, cell, cell);
  }

  pen.lineWidth = 2;
  pen.strokeStyle = '#00ff88';
  const { rules } = round;
  const box = (x: number, y: number, width: number, height: number): void =>
    pen.strokeRect(toPixels(x - width / 2), y, toPixels(width), toPixels(height));
  box(round.catcherX, CATCH_Y, rules.catcher.width, 0);
  for (const index of round.falling) {
    const drop = round.drops[index];
    const width = hitboxWidth(rules, drop, round.remaining);
    box(drop.x, toPixels(dropY(round, drop)), width, rules.drop.height / 2);
  }

  const figures = `seed ${setup.seed}   draw ${drawMs.toFixed(1)} ms   frame ${(seconds * 1000).toFixed(1)} ms`;
  write(pen, figures, WIDTH / 2, 70, { size: 16, colour: '#00ff88', outline: 5 });
}
