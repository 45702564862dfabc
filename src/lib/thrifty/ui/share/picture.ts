import { plural } from '$lib/core/format';
import { INK, star, WHITE } from '$lib/core/art';
import { venue } from '$lib/event/venue.svelte';
import { itemArt, PICTURE_BOX, PRICE_Y } from '$lib/thrifty/art/gear';
import { COIN_ART } from '$lib/thrifty/art/jersey';
import { junieArt } from '$lib/thrifty/art/junie';
import { memberArt } from '$lib/thrifty/art/squad';
import { scoreText } from '$lib/thrifty/mode-text';
import type { DailyResult } from '$lib/thrifty/progress/daily';
import { SLOT_COUNT } from '$lib/thrifty/rules/constants';
import { factsOf } from '$lib/thrifty/rules/facts';
import type { Game } from '$lib/thrifty/rules/game';
import type { RoundResult } from '$lib/thrifty/rules/score';
import { isMatch } from '$lib/thrifty/rules/showdown/match';
import { downward, FONT_FAMILY, glow, paint, write, type Pen } from '$lib/thrifty/stage/draw/pen';
import { priceText } from '$lib/thrifty/subjects/money';
import { dayName } from '$lib/thrifty/ui/daily/daily-plan';
import { gridArt } from '$lib/thrifty/ui/daily/grid-art';
import { look } from '$lib/thrifty/ui/look.svelte';
import { scoreCaption } from '$lib/thrifty/ui/over/caption';
import { namesIn, unnamed } from '$lib/thrifty/ui/showdown/names';
import { matchResultText } from '$lib/thrifty/ui/showdown/reasons';

const SIDE = 1080;
const MIDDLE = SIDE / 2;
const FLOOR = 930;
const GOLD = '#ffd23c';
const COINS = [
  [110, 300, 3.4],
  [70, 470, 2.2],
  [985, 350, 2.6],
  [1010, 500, 3.2]
];
const SPARKLES = [
  [190, 230, 20],
  [900, 240, 26],
  [140, 560, 14],
  [930, 570, 16]
];

type Images = Partial<Record<string, HTMLImageElement>>;

export interface SharedResult {
  game: Game;
  name: string;
  daily: DailyResult | null;
}

/** The event's logo, mascot and item pictures. One that cannot be decoded is left out. */
async function eventImages(): Promise<Images> {
  const images: Images = {};
  for (const [name, src] of Object.entries(look.pictures)) {
    const image = Object.assign(new Image(), { src });
    await image.decode().then(
      () => (images[name] = image),
      () => undefined
    );
  }
  return images;
}

function drawWithin(pen: Pen, image: HTMLImageElement, box: typeof PICTURE_BOX): void {
  const scale = Math.min(box.width / image.width, box.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  pen.drawImage(image, x, y, width, height);
}

function placed(pen: Pen, [x, y, scale]: number[], draw: () => void): void {
  pen.setTransform(scale, 0, 0, scale, x, y);
  draw();
  pen.resetTransform();
}

function say(pen: Pen, text: string, y: number, size: number, colour = WHITE): void {
  write(pen, text, MIDDLE, y, { size, colour, maxWidth: SIDE - 280 });
}

function drawStage(pen: Pen): void {
  const { deep, stage, primary, glow: light } = look.current;
  pen.fillStyle = downward(pen, 0, SIDE, deep, stage, deep);
  pen.fillRect(0, 0, SIDE, SIDE);
  paint(pen, [{ d: 'M150 0h50L520 930H180zM880 0h50L900 930H560z', fill: WHITE, alpha: 0.05 }]);
  glow(pen, MIDDLE, 400, 520, primary, 0.7);
  paint(pen, [
    { d: `M0 ${FLOOR}H${SIDE}V${SIDE}H0z`, fill: stage },
    { d: `M0 ${FLOOR}H${SIDE}`, stroke: light, width: 6 }
  ]);
  for (const place of COINS) placed(pen, place, () => paint(pen, COIN_ART));
  for (const [x, y, size] of SPARKLES)
    paint(pen, [{ d: star(4, size, size / 4), fill: WHITE, at: [x, y, 1] }]);
}

function drawBrand(pen: Pen, { logo }: Images): void {
  // A word mark takes the place of the event's name, where it has room to be read.
  const isWide = !!logo && logo.width > 2 * logo.height;
  if (isWide) drawWithin(pen, logo, { x: 200, y: 16, width: SIDE - 400, height: 72 });
  else if (logo) drawWithin(pen, logo, { x: 24, y: 30, width: 110, height: 110 });
  if (!isWide) say(pen, venue.theme.name.toUpperCase(), 62, 32, look.current.glow);
  say(pen, venue.title.toUpperCase(), 148, 100, look.current.primary);
  say(pen, venue.title.toUpperCase(), 140, 100, GOLD);
}

/** The items of the game's best round, over the squad. Other subjects have no squad. */
function drawSquad(pen: Pen, results: RoundResult[], images: Images): void {
  const { primary, gear, subject, glow: light } = look.current;
  const [{ slots }] = [...results].sort(
    (a, b) => b.slots.length - a.slots.length || b.score - a.score
  );
  for (let slot = 0; slot < SLOT_COUNT; slot++) {
    const x = 345 + slot * 156;
    const item = slots.at(slot);
    const visor = item ? gear[item.category] : light;
    if (!subject)
      placed(pen, [x - 70, FLOOR - 152, 2.2], () => paint(pen, memberArt(slot, primary, visor)));
    if (!item) continue;
    const image = images[item.category];
    placed(pen, [x, subject ? 800 : 690, subject ? 2.3 : 1.9], () => {
      paint(pen, itemArt(item.category, visor, false, !!image));
      if (image) drawWithin(pen, image, PICTURE_BOX);
      write(pen, priceText(item.price), 0, PRICE_Y, { size: 23, colour: WHITE, maxWidth: 54 });
    });
  }
}

function drawMascot(pen: Pen, { mascot }: Images): void {
  placed(pen, [20, FLOOR - 250, 2.5], () => {
    if (mascot) drawWithin(pen, mascot, { x: 0, y: 0, width: 100, height: 100 });
    else paint(pen, junieArt('thrilled', look.current.primary));
  });
}

function drawDaily(pen: Pen, { grid, streak }: DailyResult): void {
  placed(pen, [390, 600, 5.2], () => paint(pen, gridArt(grid)));
  write(pen, String(streak), 870, 720, { size: 140, colour: GOLD, outline: 12 });
  write(pen, plural(streak, ['day streak', 'day streak']), 870, 820, {
    size: 46,
    colour: WHITE,
    maxWidth: 320
  });
}

/** A result as a square picture in the event's look, for a chat or a story. */
export async function resultPicture({ game, name, daily }: SharedResult): Promise<File> {
  await document.fonts
    .load(/* @wc-ignore */ `800 1em ${FONT_FAMILY}`, `0${name}`)
    .catch(() => undefined);
  const images = await eventImages();
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d') as unknown as Pen;
  const facts = factsOf(game);
  const score = scoreText(game.round.rules, facts.score);

  drawStage(pen);
  drawBrand(pen, images);
  say(pen, name || 'My result', 252, 54);
  say(pen, score, 394, 200, INK);
  say(pen, score, 382, 200);
  const caption = isMatch(game)
    ? matchResultText(game.results, namesIn(game.setup, { own: name || unnamed() }))
    : scoreCaption(facts);
  say(pen, caption, 550, 46, GOLD);
  drawMascot(pen, images);
  if (daily) drawDaily(pen, daily);
  else drawSquad(pen, game.results, images);
  say(pen, daily ? `Daily deal, ${dayName(daily.day)}` : 'Can you beat it?', 1006, daily ? 44 : 68);

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The picture could not be made.');
  const fileName = daily ? `thrifty-daily-${daily.day}.png` : `thrifty-${facts.score}.png`;
  return new File([blob], fileName, { type: blob.type });
}
