import { createRandom, deriveSeed } from '$lib/core/random';
import { catcherStride, moveToward } from '$lib/thrifty/rules/field';
import type { Player } from '$lib/thrifty/rules/game';
import type { Round } from '$lib/thrifty/rules/round';
import { UNITS_PER_PIXEL } from '$lib/thrifty/rules/tuning';
import { planRoute, type Mind, type Waypoint } from './planner';
import { forScore, underShare } from './tastes';
import { viewOf } from './view';

export const BOT_NAMES = ['still', 'novice', 'regular', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];

interface Skill extends Mind {
  /** The most that its aim is off, in pixels. */
  wobble: number;
}

export const SKILLS: Record<Exclude<BotName, 'still'>, Skill> = {
  novice: { delay: 27, foresight: 1, wobble: 40, taste: underShare(1.5) },
  regular: { delay: 18, foresight: 2, wobble: 16, taste: underShare(0.85) },
  expert: { delay: 12, foresight: 4, wobble: 4, taste: forScore }
};

/** Far from the streams that deal the rounds. */
const BOT_STREAM = 1000;

/** The waypoint to head for at `tick`; past the last one, it stays there. */
function targetAt(route: Waypoint[], tick: number): number | undefined {
  return (route.find(({ until }) => tick < until) ?? route[route.length - 1])?.x;
}

/** A bot looks at the screen, and acts on what it saw only `delay` ticks later, as it looks again. */
export function createBot(name: BotName, seed: number): Player {
  if (name === 'still') return () => 0;
  const skill = SKILLS[name];
  const random = createRandom(deriveSeed(seed, BOT_STREAM));
  let playing: Round | undefined;
  let tick = 0;
  let route: Waypoint[] = [];
  let nextRoute: Waypoint[] = [];
  let aimError = 0;

  function look(round: Round): Waypoint[] {
    const stride = catcherStride(round.tuning);
    let handX = round.catcherX;
    for (let ahead = 0; ahead < skill.delay; ahead++) {
      handX += stride * moveToward(round.tuning, handX, targetAt(route, tick + ahead) ?? handX);
    }
    if (random(0, 3) === 0) aimError = random(-skill.wobble, skill.wobble) * UNITS_PER_PIXEL;
    return planRoute(viewOf(round), skill, handX).map(({ x, until }) => ({
      // Nobody fidgets with a catcher that is already about where they want it.
      x: Math.abs(x - handX) <= Math.abs(aimError) ? handX : x + aimError,
      until: tick + until
    }));
  }

  return ({ round }) => {
    if (round !== playing) [playing, tick, nextRoute] = [round, 0, []];
    if (tick % skill.delay === 0) {
      route = nextRoute;
      nextRoute = look(round);
    }
    return moveToward(round.tuning, round.catcherX, targetAt(route, tick++) ?? round.catcherX);
  };
}
