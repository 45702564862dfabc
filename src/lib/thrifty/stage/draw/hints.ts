import { INK, oval, WHITE } from '$lib/core/art';
import { ageOf, heightAtAge } from '$lib/thrifty/rules/field';
import type { Round } from '$lib/thrifty/rules/round';
import type { GameRunner } from '$lib/thrifty/stage/game-runner';
import { HINT_BOTTOM, Hints, type ItemHint } from '$lib/thrifty/stage/hints';
import type { StageSource } from '$lib/thrifty/stage/protocol';
import { GOLD } from './bursts';
import type { Frame } from './frame';
import { CATCH_Y, clamp01, paint, toPixels, WIDTH, write, type Pen } from './pen';

const BOX_WIDTH = 180;
const LINE_HEIGHT = 25;
const LINE_LETTERS = 17;
/** Beside the catcher, which is still in the middle, and below where anything can be caught. */
const FLOOR_HINT = { offset: 143, y: CATCH_Y + 44 };

const HAND = 'M-6 0a6 6 0 0 1 12 0v14q6-3 8 2 6-2 8 3 7-1 7 7v9q0 8-6 15H1L-17 28q-3-7 5-6l6 6z';
const KEY = 'M-15-21h30q6 0 6 6v30q0 6-6 6h-30q-6 0-6-6v-30q0-6 6-6z';
const arrow = (side: number): string => `M${-5 * side} -10l${10 * side} 10l${-10 * side} 10`;

/** Breaks between words, and after each sentence. */
function linesOf(text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last && !last.endsWith('.') && last.length + word.length < LINE_LETTERS)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** A speech bubble that points to the left if `side` is 1, and to the right if it is -1. */
function drawBubble(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  side: number,
  fill: string
): void {
  const lines = linesOf(text);
  const [across, down] = [BOX_WIDTH - 12, lines.length * LINE_HEIGHT];
  const box = `M${x - across / 2} ${y - down / 2}h${across}v${down}h${-across}z`;
  const tip = `M${x - (side * BOX_WIDTH) / 2} ${y - 9}l${-side * 10} 9l${side * 10} 9z`;
  paint(pen, [
    { d: box, fill, stroke: fill, width: 12 },
    { d: tip, fill, stroke: fill }
  ]);
  lines.forEach((line, at) => {
    const lineY = y + (at + 0.5) * LINE_HEIGHT - down / 2;
    write(pen, line, x, lineY, { size: 22, colour: INK, maxWidth: across });
  });
}

function drawMoveHint({ pen, look, time }: Frame, text: string, isDragged: boolean): void {
  const { offset, y } = FLOOR_HINT;
  const x = WIDTH / 2 - offset;
  const swing = look.reducedMotion ? 0 : Math.sin(time * 4);
  drawBubble(pen, text, WIDTH / 2 + offset, y, 1, WHITE);
  for (const side of [-1, 1]) {
    const at: [number, number, number] = [x + side * (isDragged ? 72 : 27), y - 30, 1];
    const isPressed = swing * side > 0;
    if (!isDragged) paint(pen, [{ d: KEY, fill: isPressed ? GOLD : WHITE, stroke: INK, at }]);
    paint(pen, [{ d: arrow(side), stroke: isDragged ? WHITE : INK, width: 5, at }]);
  }
  if (!isDragged) return;
  const at: [number, number, number] = [x + swing * 42, y - 30, 1];
  paint(pen, [
    { d: oval(0, 0, 16), fill: GOLD, alpha: 0.7, at },
    { d: HAND, fill: WHITE, stroke: INK, width: 2.5, at }
  ]);
}

/** No other drop falls in an item's own row, so the bubble there neither hides a price nor is hidden. */
function drawItemHint({ pen }: Frame, round: Round, hint: ItemHint, ahead: number): void {
  const x = toPixels(hint.item.x);
  const y = toPixels(heightAtAge(round, ageOf(round, hint.item) + ahead));
  const side = x < WIDTH / 2 ? 1 : -1;
  const fill = hint.name === 'combo' ? GOLD : WHITE;
  pen.globalAlpha = Math.min(clamp01(hint.age * 6), clamp01((toPixels(HINT_BOTTOM) - y) / 24));
  drawBubble(pen, hint.text, x + side * (BOX_WIDTH / 2 + 52), y, side, fill);
  pen.globalAlpha = 1;
}

/** `ahead` is how far the fall clock has come since the last tick. */
export type HintLayer = (frame: Frame, runner: GameRunner, ahead: number) => void;

/** Draws a first-time player's hints. It goes under the catcher and the drops. */
export function hintLayerFor(source: StageSource): HintLayer {
  if (source.by !== 'person') return () => undefined;
  const { controlsHint, hintsSeen = [], isDragged = false, setup } = source;
  // Co-op gives the keys to two players, so it says which are whose every time.
  const isCoop = setup.options.mode === 'coop';
  const hints = new Hints(hintsSeen.filter((hint) => !isCoop || hint !== 'move'));
  return (frame, runner, ahead) => {
    if (!frame.words) return;
    hints.advance(runner, frame.seconds, frame.words);
    if (hints.showsMove) drawMoveHint(frame, controlsHint, isDragged);
    if (hints.onItem) drawItemHint(frame, runner.game.round, hints.onItem, ahead);
  };
}
