import { oval, recoloured, WHITE } from '$lib/core/art';
import { createRandom } from '$lib/core/random';
import type { Look } from '$lib/thrifty/stage/protocol';
import type { ScenePart } from '$lib/thrifty/subjects/subject';
import { FLOOR_Y, FULL_WIDTH, WALLS, WINGS } from './backdrop';
import { downward, glow, HEIGHT, paint, WIDTH, write, type Pen } from './pen';

/** The lights warm up toward the final. Round 1 takes the theme's own glow. */
const LATER_LIGHTS = ['#27e0b8', '#8f6bff', '#ff5fb0', '#ffb020'];

export const lightOf = (look: Look, round: number): string =>
  LATER_LIGHTS[(round - 2) % 5] ?? look.glow;

const LATER_HAZES = ['#0a74da', '#4a2be0', '#8a1fd0', '#d0204a'];

function paintLights(pen: Pen, light: string): void {
  pen.fillStyle = downward(pen, 0, FLOOR_Y, `${light}40`, `${light}0b`, `${light}00`);
  for (const [from, to] of [
    [24, 330],
    [132, 60],
    [240, 240],
    [348, 420],
    [456, 150]
  ]) {
    pen.fill(new Path2D(`M${from - 7} 8h14L${to + 74} ${FLOOR_Y}h-148z`));
  }
  let truss = `M${-WINGS} 1h${FULL_WIDTH}M${-WINGS} 13h${FULL_WIDTH}M${-WINGS} 13`;
  for (let x = 0; x < FULL_WIDTH; x += 24) truss += 'l12-12 12 12';
  paint(pen, [{ d: truss, stroke: WHITE, width: 1.5, alpha: 0.22 }]);
  for (let x = 24; x < WIDTH; x += 108) {
    glow(pen, x, 12, 34, light, 0.7);
    paint(pen, [{ d: oval(x, 12, 8, 4), fill: WHITE }]);
  }
}

function paintEmblem(pen: Pen, light: string, round: number, name: string): void {
  const hexagon = 'M0-150 130-75V75L0 150-130 75V-75z';
  paint(pen, [
    { d: hexagon, fill: light, alpha: 0.05, at: [WIDTH / 2, 290, 1] },
    { d: hexagon, stroke: light, width: 3, alpha: 0.2, at: [WIDTH / 2, 290, 1] },
    { d: hexagon, stroke: light, width: 1, alpha: 0.13, at: [WIDTH / 2, 290, 1.14] },
    { d: hexagon, stroke: light, width: 0.6, alpha: 0.08, at: [WIDTH / 2, 290, 1.6] }
  ]);
  pen.globalAlpha = 0.15;
  write(pen, String(round), WIDTH / 2, 262, { size: 170, colour: light });
  write(pen, name.toUpperCase(), WIDTH / 2, 354, {
    size: 28,
    colour: light,
    maxWidth: 200
  });
  pen.globalAlpha = 1;
}

function paintCrowd(pen: Pen, look: Look, light: string): void {
  const random = createRandom(1);
  for (let row = 0; row < 4; row++) {
    const size = 6 + row * 1.6;
    const people = new Path2D();
    for (let x = -WINGS; x < WIDTH + WINGS; x += size * 2.7 + random(0, 5)) {
      // The stands curve up toward the sides, like a bowl.
      const y = 566 + row * 21 - ((x - WIDTH / 2) / 240) ** 2 * (44 - row * 9) + random(-3, 3);
      people.addPath(
        new Path2D(oval(x, y, size) + oval(x, y + size * 4.4, size * 1.7, size * 3.6))
      );
      if (random(0, 3) > 0) continue;
      const stick = `M${x + size} ${y - size}l${random(-5, 7)} -15`;
      const colour = random(0, 1) ? light : WHITE;
      paint(pen, [
        { d: stick, stroke: colour, width: 7, alpha: 0.12 },
        { d: stick, stroke: colour, width: 2.4, alpha: 0.6 }
      ]);
    }
    pen.fillStyle = look.stage;
    pen.globalAlpha = 0.35 + row * 0.2;
    pen.fill(people);
    pen.globalAlpha = 1;
  }
}

function paintFloor(pen: Pen, look: Look, light: string): void {
  pen.fillStyle = downward(pen, FLOOR_Y, HEIGHT, look.deep, look.stage);
  pen.fillRect(-WINGS, FLOOR_Y, FULL_WIDTH, HEIGHT);
  let lines = [10, 26, 50].map((y) => `M${-WINGS} ${FLOOR_Y + y}h${FULL_WIDTH}`).join('');
  for (let x = -480; x <= 480; x += 40) lines += `M${WIDTH / 2 + x} ${FLOOR_Y}l${x * 0.7} 70`;
  const edge = `M${-WINGS} ${FLOOR_Y}h${FULL_WIDTH}`;
  paint(pen, [
    { d: lines, stroke: light, width: 1, alpha: 0.22 },
    { d: edge, stroke: light, width: 9, alpha: 0.2 },
    { d: edge, stroke: light, width: 2.5 }
  ]);
}

/** It covers the field, and is dim so that prices stay easy to read. */
function paintOwnPicture(pen: Pen, picture: ImageBitmap): void {
  const zoom = Math.max(WIDTH / picture.width, HEIGHT / picture.height);
  const [width, height] = [picture.width * zoom, picture.height * zoom];
  pen.globalAlpha = 0.35;
  pen.drawImage(picture, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  pen.globalAlpha = 1;
}

function paintScene(pen: Pen, look: Look, scene: ScenePart[], round: number): void {
  const { primary, deep, stage } = look;
  const colours = { primary, deep, stage, light: lightOf(look, round) };
  for (const { rounds, layers } of scene) {
    if (rounds?.includes(Math.min(round, 5)) ?? true) paint(pen, recoloured(layers, colours));
  }
}

/** The event's `own` picture, or the subject's scene, or else the arena with its lights and its crowd. */
function paintView(pen: Pen, look: Look, round: number, name: string, own?: ImageBitmap): void {
  if (own) return paintOwnPicture(pen, own);
  const light = lightOf(look, round);
  glow(pen, WIDTH / 2, 380, 430, LATER_HAZES[round - 2] ?? look.primary, 0.42);
  if (look.subject) return paintScene(pen, look, look.subject.scene, round);
  // Light adds up; painted over the dark it would turn to mud.
  pen.globalCompositeOperation = 'lighter';
  paintEmblem(pen, light, round, name);
  paintLights(pen, light);
  glow(pen, WIDTH / 2, 620, 280, light, 0.34);
  pen.globalCompositeOperation = 'source-over';
  paintCrowd(pen, look, light);
  paintFloor(pen, look, light);
}

export function paintScenery(
  pen: Pen,
  look: Look,
  round: number,
  name: string,
  own?: ImageBitmap
): void {
  paintView(pen, look, round, name, own);
  // The wings are dimmed, so that it is plain where the catcher stops.
  pen.fillStyle = `${look.stage}99`;
  pen.fillRect(-WINGS, 0, WINGS, HEIGHT);
  pen.fillRect(WIDTH, 0, WINGS, HEIGHT);
  paint(pen, [{ d: WALLS, stroke: lightOf(look, round), alpha: 0.35 }]);
}
