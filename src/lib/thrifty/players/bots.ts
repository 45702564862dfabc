import { createRandom, deriveSeed } from '$lib/core/random';
import { ACTIONS, type ActionInput } from '$lib/thrifty/rules/actions';
import { moveToward, strideNow } from '$lib/thrifty/rules/field';
import type { Player } from '$lib/thrifty/rules/game';
import type { Round } from '$lib/thrifty/rules/round';
import { AGENTS, UNITS_PER_PIXEL, type Agent } from '$lib/thrifty/rules/constants';
import { decideOnHeld, planWithAbility, type Intent } from './bot-actions';
import { botPolicyFor } from './mode-policies';
import { planRoute, type PlanSettings, type Waypoint } from './planner';
import type { BotPolicy } from './policies';
import { viewOf } from './view';

export const BOT_NAMES = ['still', 'novice', 'regular', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export type SkilledBot = Exclude<BotName, 'still'>;

export interface BotOptions {
  /** For Arcade. Left alone, the seed picks the agent, and its ability is used. */
  agent?: Agent;
  ability?: boolean;
  /** In place of the policy for the mode. */
  policy?: BotPolicy;
}

interface Skill extends Omit<PlanSettings, 'policy'> {
  /** The most that its aim is off, in pixels. */
  wobble: number;
}

export const SKILLS: Record<SkilledBot, Skill> = {
  novice: { delay: 27, foresight: 1, wobble: 40 },
  regular: { delay: 18, foresight: 2, wobble: 16 },
  expert: { delay: 12, foresight: 4, wobble: 4 }
};

/** Far from the streams that deal the rounds. */
const BOT_STREAM = 1000;

/** The waypoint to head for at `tick`; past the last one, it stays there. */
function targetAt(route: Waypoint[], tick: number): number | undefined {
  return (route.find(({ until }) => tick < until) ?? route[route.length - 1])?.x;
}

/** A bot looks at the screen, and acts on what it saw only `delay` ticks later, as it looks again. */
export function createBot(name: BotName, seed: number, botOptions: BotOptions = {}): Player {
  if (name === 'still') return () => 0;
  const skill = SKILLS[name];
  const random = createRandom(deriveSeed(seed, BOT_STREAM));
  let playing: Round | undefined;
  let tick = 0;
  let route: Waypoint[] = [];
  let nextRoute: Waypoint[] = [];
  let aimError = 0;
  let intent: Intent | undefined;
  const { agent = AGENTS[seed % AGENTS.length], ability = true } = botOptions;

  function look(round: Round, settings: PlanSettings, isFree: boolean): Waypoint[] {
    const stride = strideNow(round);
    let handX = round.catcherX;
    for (let ahead = 0; ahead < skill.delay; ahead++) {
      handX += stride * moveToward(round, handX, targetAt(route, tick + ahead) ?? handX);
    }
    if (random(0, 3) === 0) aimError = random(-skill.wobble, skill.wobble) * UNITS_PER_PIXEL;
    const view = viewOf(round);
    let plan = planRoute(view, settings, handX);
    if (isFree && view.held) intent = decideOnHeld(view, view.held, settings.policy);
    else if (isFree && ability && view.usesLeft > 0) {
      const better = planWithAbility(view, settings, handX, plan);
      if (better) [plan, intent, handX] = [better.plan, better.intent, better.handX];
    }
    return plan.waypoints.map(({ x, until }) => ({
      // Nobody fidgets with a catcher that is already about where they want it.
      x: Math.abs(x - handX) <= Math.abs(aimError) ? handX : x + aimError,
      until: tick + until
    }));
  }

  return ({ round, setup }) => {
    let due: Intent | undefined;
    if (round !== playing) {
      [playing, tick, nextRoute] = [round, 0, []];
      intent = round.rules.arcade && { kind: ACTIONS.choose, target: AGENTS.indexOf(agent) };
    }
    if (tick % skill.delay === 0) {
      [route, due, intent] = [nextRoute, intent, undefined];
      // The screen does not show yet what it is doing now, so it plans no second action on top.
      const policy = botOptions.policy ?? botPolicyFor(name, setup.options.mode);
      nextRoute = look(round, { ...skill, policy }, !due);
      if (due?.kind === ACTIONS.ability) nextRoute = route;
    }
    const move = moveToward(round, round.catcherX, targetAt(route, tick++) ?? round.catcherX);
    return due ? ({ ...due, move } satisfies ActionInput) : move;
  };
}
