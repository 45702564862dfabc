import { WHITE } from '$lib/core/art';
import { CHEST_Y } from '$lib/thrifty/art/jersey';
import type { Round } from '$lib/thrifty/rules/round';
import { priceText } from '$lib/thrifty/subjects/money';
import type { Frame } from './frame';
import { CATCH_Y, HEIGHT, toPixels, write } from './pen';

const FULL_LEAN = 0.26;

/** The jersey. It is drawn at its latest tick, since interpolating would add a frame of lag. */
export class Catcher {
  private lean = 0;

  draw(frame: Frame, round: Round, move: number, dragTarget: number | null): void {
    const { pen, sprites, effects, look, seconds } = frame;
    const x = toPixels(round.catcherX);
    const bounce =
      !effects || look.reducedMotion ? 0 : Math.sin(effects.bounce * Math.PI) * effects.bounce;
    this.lean += (move * FULL_LEAN - this.lean) * Math.min(1, seconds * 13);

    if (dragTarget !== null) {
      const gap = toPixels(dragTarget) - x;
      pen.fillStyle = look.glow;
      pen.globalAlpha = Math.min(0.6, Math.abs(gap) / 80);
      pen.fillRect(x + gap - 42, CATCH_Y - 1, 84, 4);
    }
    pen.globalAlpha = 0.4;
    pen.fillStyle = '#000';
    pen.beginPath();
    pen.ellipse(x - this.lean * 70, HEIGHT - 12, 34, 6, 0, 0, Math.PI * 2);
    pen.fill();
    pen.globalAlpha = 1;

    pen.save();
    pen.translate(x, CATCH_Y);
    sprites.draw(pen, 'beam', 0, -60);
    pen.save();
    // The shirt swings from the bar, which stays level because it is what catches.
    pen.transform(1 + bounce * 0.3, this.lean * 0.25, -this.lean, 1 - bounce * 0.25, 0, 0);
    sprites.draw(pen, 'jersey', 0, 0);
    // The credits left are its number, so that the eye need not leave the action.
    write(pen, priceText(round.remaining), 0, CHEST_Y, {
      size: 22,
      colour: WHITE,
      outline: 4,
      maxWidth: 47
    });
    pen.restore();
    sprites.draw(pen, 'rim', 0, bounce * 6);
    pen.restore();
  }
}
