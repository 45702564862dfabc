import { WHITE } from '$lib/core/art';
import { AGENT_COLOURS } from '$lib/thrifty/art/agents';
import { POWER_UP_COLOURS } from '$lib/thrifty/art/power-ups';
import { slowDepth, takesAim, usesLeft, type ActionEvent } from '$lib/thrifty/rules/actions';
import { dropY, magnetReach } from '$lib/thrifty/rules/field';
import { willFall, type Round } from '$lib/thrifty/rules/round';
import { highlighted } from '$lib/thrifty/stage/aim';
import type { StageWords } from '$lib/thrifty/stage/words';
import { currentChoice } from '$lib/thrifty/subjects/current';
import type { Effects } from './effects';
import type { Frame } from './frame';
import { CATCH_Y, downward, toPixels, WIDTH, write } from './pen';

const TURN = Math.PI * 2;

function drawSlowField({ pen }: Frame, round: Round): void {
  const top = CATCH_Y - toPixels(slowDepth(round.rules, round.slowFieldTicks)) - 30;
  const colour = AGENT_COLOURS.sage;
  pen.fillStyle = downward(pen, top, CATCH_Y, `${colour}77`, `${colour}18`);
  pen.fillRect(0, top, WIDTH, CATCH_Y - top);
  pen.fillStyle = colour;
  pen.fillRect(0, top, WIDTH, 3);
}

/** Copies of the jersey, left behind by a dash or by Speed. */
function drawWake({ pen, sprites }: Frame, x: number, step: number): void {
  for (let copy = 1; copy <= 3; copy++) {
    pen.globalAlpha = 0.4 / copy;
    sprites.draw(pen, 'jersey', x - step * copy, CATCH_Y);
  }
  pen.globalAlpha = 1;
}

function drawMagnet({ pen }: Frame, round: Round): void {
  const reach = toPixels(round.rules.catcher.width / 2 + magnetReach(round));
  pen.strokeStyle = POWER_UP_COLOURS.magnet;
  pen.lineWidth = 4;
  for (const share of [1, 0.75]) {
    pen.beginPath();
    pen.ellipse(toPixels(round.catcherX), CATCH_Y, reach * share, 34 * share, 0, Math.PI, TURN);
    pen.stroke();
  }
}

export function drawBehindAgent(frame: Frame, round: Round, move: number): void {
  if (round.outcome) return;
  const x = toPixels(round.catcherX);
  if (round.slowFieldTicks > 0) drawSlowField(frame, round);
  if (round.timers.magnet > 0) drawMagnet(frame, round);
  if (round.dash) drawWake(frame, x, round.dash * 46);
  else if (round.timers.haste > 0 && move) drawWake(frame, x, move * 14);
  if (round.timers.vision > 0) drawVision(frame, round);
}

/** The next drops in their lanes, the soonest lowest. Real drops pass in front of them. */
function drawVision({ pen, sprites }: Frame, round: Round): void {
  const coming = round.drops.slice(round.nextDrop).filter((drop) => willFall(round, drop));
  coming.slice(0, round.rules.arcade?.visionDrops).forEach((drop, turn) => {
    const [x, y] = [toPixels(drop.x), 122 - turn * 32];
    pen.globalAlpha = 0.9 - turn * 0.15;
    pen.fillStyle = '#081226';
    pen.fillRect(x - 40, y - 15, 80, 30);
    pen.strokeStyle = POWER_UP_COLOURS.vision;
    pen.lineWidth = 2;
    pen.strokeRect(x - 40, y - 15, 80, 30);
    write(pen, String(turn + 1), x - 30, y, { size: 15, colour: POWER_UP_COLOURS.vision });
    if (drop.kind === 'item') sprites.draw(pen, drop.price, x + 8, y, 0.9);
    else sprites.draw(pen, drop.kind === 'sponsor' ? 'sponsor' : drop.powerUp, x + 8, y, 0.4);
  });
  pen.globalAlpha = 1;
}

/** Brackets round the drop that the action key would take. */
export function drawAim({ pen, look, time }: Frame, round: Round): void {
  const index =
    !round.outcome && takesAim(round.agent) && usesLeft(round) > 0 ? highlighted(round) : undefined;
  if (index === undefined) return;
  const drop = round.drops[index];
  const spin = look.reducedMotion ? 0 : time * 1.5;
  pen.strokeStyle = AGENT_COLOURS[round.agent];
  pen.lineWidth = 5;
  for (let corner = 0; corner < 4; corner++) {
    const from = spin + (corner * TURN) / 4 + 0.4;
    pen.beginPath();
    pen.arc(toPixels(drop.x), toPixels(dropY(round, drop)), 52, from, from + 0.8);
    pen.stroke();
  }
}

export function showAbility(
  effects: Effects,
  round: Round,
  { agent, fromX, drop }: Extract<ActionEvent, { type: 'ability' }>,
  words: StageWords
): void {
  const colours = [AGENT_COLOURS[agent], WHITE];
  const from = { x: toPixels(fromX), y: CATCH_Y + 30 };
  let at = from;
  if (agent === 'jett') {
    const aim = (round.catcherX > fromX ? -1 : 1) * (Math.PI / 2);
    effects.burst({
      ...from,
      kind: 'spark',
      count: 50,
      colours,
      speed: 800,
      aim,
      spread: 0.4,
      gravity: 0
    });
  } else if (agent === 'omen') {
    at = { ...from, x: toPixels(round.catcherX) };
    for (const end of [from, at]) {
      effects.burst({ ...end, kind: 'ring', count: 2, colours });
      effects.burst({
        ...end,
        kind: 'confetti',
        count: 22,
        colours: [colours[0], '#35207a'],
        speed: 260,
        gravity: -260
      });
    }
  } else if (agent === 'sage') {
    for (let x = 30; x < WIDTH; x += 60)
      effects.burst({ kind: 'sparkle', x, y: CATCH_Y - 70, count: 5, speed: 200 });
  } else if (drop) {
    at = { x: toPixels(drop.x), y: toPixels(dropY(round, drop)) };
    effects.burst({ ...at, kind: 'ring', count: 3, colours });
    // Only the esports squad blows things up.
    if (currentChoice().subject) effects.burst({ ...at, kind: 'sparkle', count: 18, speed: 300 });
    else {
      effects.shake = 0.5;
      effects.burst({
        ...at,
        kind: 'spark',
        count: 70,
        colours: [...colours, '#ff3b52'],
        speed: 820
      });
    }
  }
  const text = `${words.abilities[agent].toUpperCase()}!`;
  effects.captions.add({
    text,
    x: at.x,
    y: Math.max(100, at.y - 70),
    size: 32,
    colour: colours[0],
    motion: 'rise',
    seconds: 0.8
  });
}
