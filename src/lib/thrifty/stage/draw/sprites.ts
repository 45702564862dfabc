import { INK, star, WHITE, type Layer } from '$lib/core/art';
import { itemArt, PICTURE_BOX } from '$lib/thrifty/art/gear';
import { CATCHER_BOX, COIN_ART, jerseyArt, rimArt } from '$lib/thrifty/art/jersey';
import {
  DANGER,
  LABEL_Y,
  POWER_UP_COLOURS,
  powerUpArt,
  powerUpInk,
  SPONSOR_ART,
  SPONSOR_LABEL_Y,
  SPONSOR_PICTURE_BOX
} from '$lib/thrifty/art/power-ups';
import {
  CATEGORIES,
  isHelpful,
  POWER_UPS,
  type Category,
  type PowerUp
} from '$lib/thrifty/rules/constants';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import type { Look, Pictures } from '$lib/thrifty/stage/protocol';
import type { StageWords } from '$lib/thrifty/stage/words';
import { priceText } from '$lib/thrifty/subjects/money';
import { downward, glow, paint, penOf, write, type Pen, type Surface } from './pen';

/** In field pixels. On a 360 px phone the field is drawn at about two thirds, giving 18 px. */
export const PRICE_SIZE = 28;
const SHEET = { width: 720, height: 900 };

type SpriteKey =
  | `${Category}${'' | ' busts'}`
  | PowerUp
  | number
  | 'sponsor'
  | 'jersey'
  | 'rim'
  | 'beam'
  | 'catchToken'
  | 'victoryToken'
  | 'coin'
  | 'sparkle';

interface Cell {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Every moving picture, painted once at the current scale onto one sheet. */
export class Sprites {
  private readonly cells = new Map<SpriteKey, Cell>();
  private scale = 1;

  constructor(private readonly sheet: Surface) {}

  /** Draws a sprite with its centre at the point, `stretch` times as wide as it is tall. */
  draw(pen: Pen, key: SpriteKey, x: number, y: number, size = 1, stretch = 1): void {
    const cell = this.cells.get(key);
    if (!cell) return;
    const height = (cell.height / this.scale) * size;
    const width = (cell.width / this.scale) * size * stretch;
    pen.drawImage(
      this.sheet,
      cell.left,
      cell.top,
      cell.width,
      cell.height,
      x - width / 2,
      y - height / 2,
      width,
      height
    );
  }

  repaint(
    rules: ModeRules,
    look: Look,
    pictures: Pictures,
    scale: number,
    otherJersey?: Layer[],
    words?: StageWords
  ): void {
    this.scale = scale;
    this.sheet.width = Math.ceil(SHEET.width * scale);
    this.sheet.height = Math.ceil(SHEET.height * scale);
    const pen = penOf(this.sheet);
    let [left, top, rowHeight] = [0, 0, 0];

    const add = (key: SpriteKey, across: number, down: number, painter: () => void): void => {
      const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
      if (left + width > this.sheet.width) [left, top, rowHeight] = [0, top + rowHeight + 1, 0];
      this.cells.set(key, { left, top, width, height });
      pen.setTransform(scale, 0, 0, scale, left + width / 2, top + height / 2);
      painter();
      left += width + 1;
      rowHeight = Math.max(rowHeight, height);
    };

    const place = (picture: ImageBitmap | undefined, box: typeof PICTURE_BOX): void => {
      if (!picture) return;
      const zoom = Math.min(box.width / picture.width, box.height / picture.height);
      const [width, height] = [picture.width * zoom, picture.height * zoom];
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(picture, -width / 2, box.y + (box.height - height) / 2, width, height);
    };

    for (const category of CATEGORIES) {
      const colour = look.gear[category];
      add(category, 112, 112, () => {
        glow(pen, 0, 0, 56, colour, 0.85);
        paint(pen, itemArt(category, colour, false, category in pictures));
        place(pictures[category], PICTURE_BOX);
      });
      add(/* @wc-ignore */ `${category} busts`, 72, 92, () =>
        paint(pen, itemArt(category, colour, true))
      );
    }
    for (const kind of POWER_UPS) {
      add(kind, 112, 112, () => {
        glow(pen, 0, 0, 56, isHelpful(kind) ? POWER_UP_COLOURS[kind] : DANGER, 0.8);
        paint(pen, powerUpArt(kind));
        write(pen, words?.powerUps[kind].short ?? '', 0, LABEL_Y, {
          size: 16,
          colour: powerUpInk(kind),
          maxWidth: 44
        });
      });
    }
    add('sponsor', 112, 112, () => {
      // A replay from another event has its sponsor's drops, but not their name.
      const { sponsor } = look;
      glow(pen, 0, 0, 56, POWER_UP_COLOURS.budgetBoost, 0.9);
      paint(pen, SPONSOR_ART);
      place(pictures.sponsor, SPONSOR_PICTURE_BOX);
      const lettering = { size: 15, colour: INK, maxWidth: 62 };
      if (!pictures.sponsor)
        write(pen, sponsor?.name || words?.gift || '', 0, -10, { ...lettering, size: 20 });
      write(pen, words?.reward ?? '', 0, SPONSOR_LABEL_Y, lettering);
    });
    const { jersey = jerseyArt(look.primary, look.deep), catchEffect, victory } = look.outfit;
    add('jersey', 100, 184, () =>
      pictures.catcher && !otherJersey
        ? place(pictures.catcher, CATCHER_BOX)
        : paint(pen, otherJersey ?? jersey)
    );
    add('catchToken', 32, 32, () => paint(pen, catchEffect?.token ?? []));
    add('victoryToken', 32, 32, () => paint(pen, victory?.token ?? []));
    add('beam', 88, 120, () => {
      pen.fillStyle = downward(pen, -60, 60, `${look.glow}00`, `${look.glow}14`, `${look.glow}66`);
      pen.fillRect(-42, -60, 84, 120);
    });
    add('rim', 100, 24, () => paint(pen, rimArt(look.glow)));
    add('coin', 22, 22, () => paint(pen, COIN_ART));
    add('sparkle', 22, 22, () => paint(pen, [{ d: star(4, 10, 2.6), fill: WHITE }]));

    const dearest = Math.max(...CATEGORIES.map((category) => rules.categories[category].maxPrice));
    for (let price = 0; price <= dearest; price += rules.priceStep) {
      add(price, 60, 28, () =>
        write(pen, priceText(price), 0, 0, { size: PRICE_SIZE, colour: WHITE, maxWidth: 55 })
      );
    }
  }
}
