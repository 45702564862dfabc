// The parts of a reaction that every mode shares. Each `x` is in the rules' units.
import { WHITE } from '$lib/core/art';
import { formatNumber } from '$lib/core/format';
import type { Spray } from '$lib/thrifty/art/outfit';
import { DANGER, POWER_UP_COLOURS } from '$lib/thrifty/art/power-ups';
import { isHelpful } from '$lib/thrifty/rules/constants';
import type { ItemDrop, PowerUpDrop, SponsorDrop } from '$lib/thrifty/rules/round';
import type { Look } from '$lib/thrifty/stage/protocol';
import { filled, type StageWords } from '$lib/thrifty/stage/words';
import { marginOf } from './captions';
import type { Effects } from './effects';
import { CATCH_Y, HEIGHT, toPixels, WIDTH } from './pen';

export const GOLD = '#ffd23c';
export const IMPACT_Y = CATCH_Y - 14;

export interface Line {
  text: string;
  size: number;
  colour: string;
}

/** Floats `lines` up from the catcher as one block, in place of the block before. */
export function raise({ captions }: Effects, x: number, lines: Line[], maxWidth?: number): void {
  const margin = Math.max(...lines.map((line) => marginOf({ ...line, maxWidth })));
  const middle = Math.max(margin, Math.min(WIDTH - margin, toPixels(x)));
  const rising = { group: 'raised', motion: 'rise', seconds: 1.3, rise: 30, maxWidth } as const;
  let bottom = IMPACT_Y - 4;
  captions.dismiss(rising.group);
  for (const line of [...lines].reverse()) {
    captions.add({ ...line, ...rising, x: middle, y: bottom - line.size / 2 });
    bottom -= line.size + 2;
  }
}

export function burstCatch(effects: Effects, look: Look, { x, price, category }: ItemDrop): void {
  const at = { x: toPixels(x), y: IMPACT_Y };
  const colour = look.gear[category];
  effects.bounce = 1;
  effects.burst({ ...at, kind: 'ring', colours: [colour] });
  const sprays: Spray[] = look.outfit.catchEffect?.bursts ?? [
    { kind: 'spark', count: 26, colours: [colour, WHITE], speed: 520 },
    { kind: 'coin', count: 3 + Math.floor(price / 150), speed: 620, spread: 0.7 }
  ];
  for (const spray of sprays) effects.burst({ ...spray, ...at });
}

/** The item breaks into shards of its own colour, and the coins spill. */
export function burstBust(effects: Effects, look: Look, { x, category }: ItemDrop): void {
  const at = { x: toPixels(x), y: IMPACT_Y };
  const shards = [look.gear[category]];
  effects.shake = effects.flash = effects.bounce = 1;
  effects.burst({ ...at, kind: 'spark', count: 60, colours: [DANGER, GOLD], speed: 900 });
  effects.burst({ ...at, kind: 'ring', count: 2, colours: [DANGER, WHITE] });
  effects.burst({ ...at, kind: 'confetti', count: 18, colours: shards, speed: 700, gravity: 1500 });
  effects.burst({ ...at, kind: 'coin', count: 16, speed: 900, spread: 1.1, delay: 0.15 });
}

/** Names a power-up or a sponsor's gift where it was caught, and says what it does. */
export function announcePowerUp(
  effects: Effects,
  look: Look,
  drop: PowerUpDrop | SponsorDrop,
  words: StageWords
): void {
  const isGift = drop.kind === 'sponsor';
  const isGood = isGift || isHelpful(drop.powerUp);
  const goodColour = isGift ? GOLD : POWER_UP_COLOURS[drop.powerUp];
  const colour = isGood ? goodColour : DANGER;
  const { name, help } = isGift
    ? {
        name: look.sponsor?.name || words.gift,
        help:
          drop.reward === 'points'
            ? filled(words.points, formatNumber(drop.points))
            : words.powerUps[drop.reward].help
      }
    : words.powerUps[drop.powerUp];

  const at = { x: toPixels(drop.x), y: IMPACT_Y };
  const kind = isGood ? 'sparkle' : 'spark';
  effects.bounce = 1;
  if (!isGood) effects.shake = 0.45;
  effects.burst({ ...at, kind: 'ring', count: 2, colours: [colour, WHITE] });
  effects.burst({ ...at, kind, count: 24, colours: [colour], speed: 420 });
  const title = { text: name.toUpperCase(), size: 28, colour };
  raise(effects, drop.x, [title, { text: help, size: 22, colour: WHITE }]);
}

export function throwConfetti(effects: Effects, look: Look): void {
  const { victory } = look.outfit;
  if (victory) return victory.bursts.forEach((burst) => effects.burst(burst));
  const colours = [WHITE, look.glow, ...Object.values(look.gear)];
  for (const side of [-1, 1]) {
    effects.burst({
      kind: 'confetti',
      x: (WIDTH / 2) * (1 + side),
      y: HEIGHT - 60,
      count: 90,
      colours,
      speed: 1650,
      aim: -side * 0.36,
      spread: 0.32
    });
  }
}
