import { PRICE_Y } from '$lib/thrifty/art/gear';
import { DANGER, POWER_UP_COLOURS } from '$lib/thrifty/art/power-ups';
import { ageOf, heightAtAge, isWelcome } from '$lib/thrifty/rules/field';
import { hintedItems } from '$lib/thrifty/rules/hint';
import { letsItemsPass, type Round } from '$lib/thrifty/rules/round';
import type { StageExtension } from '$lib/thrifty/stage/extension';
import type { Frame } from './frame';
import { between, CATCH_Y, clamp01, popIn, toPixels, write, type Pen } from './pen';

const SPARKLES_PER_SECOND = 24;
/** On the fall clock. */
const POP_IN_AGE = 26;

function markBestBuy(pen: Pen, pulse: number, label = ''): void {
  const colour = POWER_UP_COLOURS.hint;
  pen.strokeStyle = colour;
  pen.lineWidth = 5;
  pen.beginPath();
  pen.arc(0, 0, 51 + pulse * 3, 0, Math.PI * 2);
  pen.stroke();
  write(pen, label, 0, -55, { size: 19, colour, outline: 7, maxWidth: 104 });
}

/** `ahead` is how far the fall clock has come since the last tick, for screens faster than 60 Hz. */
export function drawDrops(
  frame: Frame,
  round: Round,
  ahead: number,
  markItem?: StageExtension['markItem']
): void {
  const { pen, sprites, effects, look, seconds } = frame;
  const time = look.reducedMotion ? 0 : frame.time;
  const hinted = hintedItems(round);
  // A held catch lets by only what lands before it is settled.
  const passFrom = round.held ? CATCH_Y - toPixels(round.spec.fall * round.holdTicks) : 0;

  for (const index of round.falling) {
    const drop = round.drops[index];
    const age = ageOf(round, drop) + ahead;
    const x = toPixels(drop.x);
    const y = toPixels(heightAtAge(round, age));
    const pulse = Math.sin(time * 7 + index);
    const size = look.reducedMotion ? 1 : popIn(age / POP_IN_AGE);
    const faded = round.outcome || (drop.kind === 'item' && letsItemsPass(round) && y > passFrom);

    pen.save();
    pen.globalAlpha = (faded ? 0.3 : 1) * (1 - 0.75 * clamp01((y - CATCH_Y) / 30));
    pen.translate(x, y);
    if (drop.kind !== 'item') {
      sprites.draw(
        pen,
        drop.kind === 'sponsor' ? 'sponsor' : drop.powerUp,
        0,
        0,
        size * (1 + pulse * 0.05)
      );
      if (!faded && Math.random() < seconds * SPARKLES_PER_SECOND) {
        const kind = isWelcome(drop, 0) ? 'sparkle' : 'spark';
        effects?.burst({ kind, x: x + between(-30, 30), y: y - 34, colours: [DANGER], speed: 40 });
      }
    } else {
      // At its own size a sprite is copied pixel for pixel, which is sharper and much cheaper.
      pen.imageSmoothingEnabled = size !== 1;
      const busts = drop.price > round.remaining;
      sprites.draw(
        pen,
        busts ? /* @wc-ignore */ `${drop.category} busts` : drop.category,
        0,
        0,
        size
      );
      sprites.draw(pen, drop.price, 0, PRICE_Y * size, size);
      if (hinted.includes(drop)) markBestBuy(pen, pulse, frame.words?.bestBuy);
      markItem?.(frame, drop, round);
    }
    pen.restore();
  }
}
