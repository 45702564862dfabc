import { WHITE } from '$lib/core/art';
import { formatNumber } from '$lib/core/format';
import { PRICE_Y } from '$lib/thrifty/art/gear';
import { DANGER } from '$lib/thrifty/art/power-ups';
import type { ItemDrop, Round } from '$lib/thrifty/rules/round';
import { TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';
import { filled, type StageWords } from '$lib/thrifty/stage/words';
import type { Effects } from './effects';
import type { Frame } from './frame';
import { CATCH_Y, toPixels } from './pen';

const HELD_Y = CATCH_Y - 46;

/** The catch that waits on the bar, in a ring that runs out. */
export function drawHeld({ pen, sprites }: Frame, round: Round): void {
  const { held, rules } = round;
  if (!held || !rules.hold || round.outcome) return;
  const x = toPixels(round.catcherX);
  const busts = held.price > round.remaining;
  sprites.draw(pen, busts ? /* @wc-ignore */ `${held.category} busts` : held.category, x, HELD_Y);
  sprites.draw(pen, held.price, x, HELD_Y + PRICE_Y);
  const left = Math.max(0, round.holdTicks / rules.hold.ticks);
  pen.strokeStyle = busts ? DANGER : WHITE;
  pen.lineWidth = 7;
  pen.beginPath();
  pen.arc(x, HELD_Y, 52, -Math.PI / 2, Math.PI * (2 * left - 0.5));
  pen.stroke();
}

export function showRejection(
  effects: Effects,
  round: Round,
  { category }: ItemDrop,
  colours: Record<string, string>,
  words: StageWords
): void {
  const at = { x: toPixels(round.catcherX), y: HELD_Y };
  const seconds = (round.rules.hold?.rejectionTicks ?? 0) / TICKS_PER_SECOND;
  const text = filled(words.rejected, formatNumber(seconds));
  effects.burst({ ...at, kind: 'confetti', count: 16, colours: [colours[category]], speed: 420 });
  effects.captions.add({ ...at, text, size: 32, colour: '#ff9aa6', motion: 'rise', seconds: 0.9 });
}
