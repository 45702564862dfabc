import { WHITE } from '$lib/core/art';
import { formatNumber } from '$lib/core/format';
import { junieArt } from '$lib/thrifty/art/junie';
import type { DailyResult, Square } from '$lib/thrifty/progress/daily';
import { downward, FONT_FAMILY, glow, paint, write, type Pen } from '$lib/thrifty/stage/draw/pen';
import type { Look } from '$lib/thrifty/stage/protocol';
import { dayName } from './daily-plan';

const SIDE = 1080;
const GOLD = '#ffd23c';
const CELL = 92;

export const SQUARE_COLOURS: Record<Square, string> = {
  won: '#4be37f',
  missed: '#ffffff22',
  bust: '#ff6678',
  timeout: GOLD
};
/** Drawn on a square 10 across, so that colour is not all that tells them apart. */
export const SQUARE_MARKS: Partial<Record<Square, string>> = {
  bust: 'M3 3l4 4M7 3 3 7',
  timeout: 'M5 2.5v3h2.5'
};

/** The day's result as a square picture for a chat or a story. */
export async function dailyPicture(result: DailyResult, look: Look): Promise<File> {
  const { day, score, percent, streak, grid, isAssisted } = result;
  await document.fonts.load(`800 1em ${FONT_FAMILY}`).catch(() => undefined);
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d') as unknown as Pen;
  const say = (text: string, x: number, y: number, size: number, colour = WHITE): void =>
    write(pen, text, x, y, { size, colour, maxWidth: 2 * Math.min(x, SIDE - x) - 60 });

  pen.fillStyle = downward(pen, 0, SIDE, look.deep, look.stage, look.deep);
  pen.fillRect(0, 0, SIDE, SIDE);
  glow(pen, SIDE / 2, 330, 520, look.primary, 0.6);
  say('THRIFTY DAILY', SIDE / 2, 100, 76, GOLD);
  say(dayName(day), SIDE / 2, 172, 40);
  say(formatNumber(score), SIDE / 2, 316, 190);
  say(`${percent}% of par${isAssisted ? ', with Assist' : ''}`, SIDE / 2, 450, 54, GOLD);
  grid.forEach((row, down) =>
    row.forEach((square, across) => {
      const at = [90 + across * CELL, 540 + down * CELL, (CELL - 12) / 10] as const;
      paint(pen, [
        {
          d: 'M1.5 0h7Q10 0 10 1.5v7Q10 10 8.5 10h-7Q0 10 0 8.5v-7Q0 0 1.5 0z',
          fill: SQUARE_COLOURS[square],
          at
        },
        { d: SQUARE_MARKS[square] ?? '', stroke: look.stage, width: 1.2, at }
      ]);
    })
  );
  say(`${streak}-day streak`, 800, 960, 56);
  pen.setTransform(3.5, 0, 0, 3.5, 625, 540);
  paint(pen, junieArt(percent >= 50 ? 'thrilled' : 'happy', look.primary));

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The picture could not be made.');
  return new File([blob], `thrifty-daily-${day}.png`, { type: blob.type });
}
