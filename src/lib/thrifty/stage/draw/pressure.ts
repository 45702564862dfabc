import { DANGER } from '$lib/thrifty/art/power-ups';
import { SLOT_COUNT, TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';
import { gearOf, type Round } from '$lib/thrifty/rules/round';
import { LOW_TIME_SECONDS } from '$lib/thrifty/stage/pacing';
import { GOLD } from './bursts';
import type { Frame } from './frame';
import { CATCH_Y, downward, HEIGHT, toPixels, WIDTH } from './pen';

const SPOTLIGHT_HEIGHT = 220;
/** A thin gold over the blue stage would turn green. */
const AMBER = '#ff8a1f';

function drawSpotlight({ pen }: Frame, round: Round): void {
  const width = toPixels(round.rules.catcher.width);
  const top = CATCH_Y - SPOTLIGHT_HEIGHT;
  pen.fillStyle = downward(pen, top, CATCH_Y, `${AMBER}00`, `${AMBER}70`, `${GOLD}f0`);
  pen.fillRect(toPixels(round.catcherX) - width / 2, top, width, SPOTLIGHT_HEIGHT);
}

/** Both walls drain with the clock and swell once a second, so that the eye need not leave the field. */
function drawLastSeconds({ pen, look }: Frame, seconds: number): void {
  const height = (HEIGHT * seconds) / LOW_TIME_SECONDS;
  const swell = look.reducedMotion ? 0.5 : seconds % 1;
  pen.fillStyle = DANGER;
  for (const [width, alpha] of [
    [8, 1],
    [14 + swell * 16, 0.3]
  ]) {
    pen.globalAlpha = alpha;
    for (const x of [0, WIDTH - width]) pen.fillRect(x, HEIGHT - height, width, height);
  }
  pen.globalAlpha = 1;
}

/** What lasts as long as a round is on its last slot, or in its last seconds. */
export function drawPressure(frame: Frame, round: Round): void {
  if (round.outcome) return;
  const seconds = round.ticksLeft / TICKS_PER_SECOND;
  if (gearOf(round).length === SLOT_COUNT - 1) drawSpotlight(frame, round);
  if (seconds < LOW_TIME_SECONDS) drawLastSeconds(frame, seconds);
}
