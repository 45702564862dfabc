import { INK } from '$lib/core/art';
import { clamp01, popIn, WIDTH, write, type Lettering, type Pen } from './pen';

export interface Caption extends Lettering {
  text: string;
  y: number;
  x?: number;
  /** `rise` floats up, `stamp` lands in place, and `fly` crosses the field on a ribbon. */
  motion: 'rise' | 'stamp' | 'fly';
  seconds: number;
  delay?: number;
  /** How far a `rise` goes. */
  rise?: number;
  /** Captions of one group can be dismissed together. */
  group?: string;
}

const FLIGHT_SECONDS = 0.2;

/** About half the width of a caption, which is how far from a wall its middle must stay. */
export function marginOf({ text, size, maxWidth = WIDTH }: Lettering & { text: string }): number {
  return Math.min(maxWidth / 2, text.length * size * 0.3 + 8);
}

/** The words that appear over the field for a moment. */
export class Captions {
  private shown: (Caption & { age: number })[] = [];

  add(caption: Caption): void {
    this.shown.push({ outline: caption.size / 5 + 2, ...caption, age: -(caption.delay ?? 0) });
  }

  dismiss(group: string): void {
    this.shown = this.shown.filter((caption) => caption.group !== group);
  }

  clear(): void {
    this.shown = [];
  }

  advance(seconds: number): void {
    if (this.shown.length === 0) return;
    this.shown = this.shown.filter((caption) => (caption.age += seconds) < caption.seconds);
  }

  draw(pen: Pen, still: boolean): void {
    for (const caption of this.shown) {
      const { text, motion, age, seconds, size, colour, rise = 70 } = caption;
      if (age < 0) continue;
      const arrived = clamp01(age / FLIGHT_SECONDS);
      const staying = clamp01((seconds - age) / FLIGHT_SECONDS);
      const margin = marginOf(caption);
      pen.save();
      pen.globalAlpha = still ? Math.min(arrived, staying) : staying;
      pen.translate(Math.max(margin, Math.min(WIDTH - margin, caption.x ?? WIDTH / 2)), caption.y);
      if (!still) {
        if (motion === 'fly') pen.translate(((1 - arrived) ** 2 - (1 - staying) ** 2) * WIDTH, 0);
        else pen.scale(popIn(arrived), popIn(arrived));
        if (motion === 'rise') pen.translate(0, -Math.sqrt(age / seconds) * rise);
      }
      if (motion === 'fly') {
        pen.transform(1, 0, -0.2, 1, 0, 0);
        pen.fillStyle = colour;
        pen.fillRect(-margin, -size * 0.75, margin * 2, size * 1.5);
        write(pen, text, 0, 0, { size, colour: INK });
      } else {
        write(pen, text, 0, 0, caption);
      }
      pen.restore();
    }
  }
}
