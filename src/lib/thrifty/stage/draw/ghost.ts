import { WHITE } from '$lib/core/art';
import { formatNumber } from '$lib/core/format';
import { catcherOutline, CHEST_Y } from '$lib/thrifty/art/jersey';
import { playGame } from '$lib/thrifty/rules/game';
import { recordedPlayer } from '$lib/thrifty/rules/replay/verify';
import { gearOf, type Round } from '$lib/thrifty/rules/round';
import type { Setup } from '$lib/thrifty/rules/setup';
import { SLOT_COUNT } from '$lib/thrifty/rules/constants';
import type { Ghost } from '$lib/thrifty/stage/protocol';
import type { DrawStep } from './frame';
import { CATCH_Y, toPixels, WIDTH, write } from './pen';

const PALE = '#dff3ff';
const NAME_WIDTH = 130;

interface Pose {
  x: number;
  filled: number;
}

/** By the fall clock, so that a ghost is under what it caught even if only one run was slowed. */
const clockOf = ({ rules, leadTicks, fallClock }: Round): number =>
  rules.leadTicks - leadTicks + fallClock;

/** Draws another run of the same deal as a see-through jersey, with its name and its slots. */
export function ghostOf(setup: Setup, { name, inputs }: Ghost): DrawStep {
  const poses = inputs.map((): Pose[] => []);
  const recorded = recordedPlayer({ setup, inputs });
  const { results } = playGame(setup, (game) => {
    const { round } = game;
    const own = poses[game.results.length];
    const pose = { x: toPixels(round.catcherX), filled: gearOf(round).length };
    while (own.length <= clockOf(round)) own.push(pose);
    return recorded(game);
  });
  const shirt = new Path2D(catcherOutline());

  return ({ pen, words }, game) => {
    const index = game.inputs.length - 1;
    const own = poses[index];
    if (!own) return;
    const clock = clockOf(game.round);
    const isDone = clock >= own.length - 1;
    const { x, filled } = own[Math.min(clock, own.length - 1)];
    const { score, slots } = results[index];
    const shown = score === game.round.rules.cost?.unranked ? words?.unranked : formatNumber(score);

    pen.save();
    pen.translate(x, CATCH_Y);
    pen.fillStyle = pen.strokeStyle = PALE;
    pen.globalAlpha = 0.22;
    pen.fill(shirt);
    pen.globalAlpha = 0.85;
    pen.lineWidth = 2;
    pen.stroke(shirt);
    for (let slot = 0; slot < SLOT_COUNT; slot++) {
      const isFilled = slot < (isDone ? slots.length : filled);
      pen[isFilled ? 'fillRect' : 'strokeRect'](slot * 10 - 23, 66, 6, 9);
    }
    if (isDone)
      write(pen, shown ?? '', 0, CHEST_Y, {
        size: 18,
        colour: WHITE,
        maxWidth: 50
      });
    const inView = Math.max(NAME_WIDTH / 2, Math.min(WIDTH - NAME_WIDTH / 2, x)) - x;
    write(pen, name, inView, -16, { size: 19, colour: PALE, outline: 5, maxWidth: NAME_WIDTH - 8 });
    pen.restore();
  };
}
