import { catcherStride, clampCatcher, dropY, hasPassed } from './field';
import type { ModeRules } from './mode-rules';
import { paceOf, type Drop, type ItemDrop, type Move, type Round } from './round';
import { AGENTS, type Agent } from './constants';

/** The kinds that a replay stores. */
export const ACTIONS = { choose: 0, ability: 1, approve: 2, reject: 3 } as const;

/** A move with an action. The target is an agent's place, a drop's place, or else 0. */
export interface ActionInput {
  move: Move;
  kind: number;
  target: number;
}

/** All that a player can do in one tick. */
export type Input = Move | ActionInput;

export type ActionEvent =
  | { type: 'ability'; agent: Agent; fromX: number; drop?: Drop }
  | { type: 'rejected'; drop: ItemDrop };

export const takesAim = (agent: Agent): boolean => agent === 'omen' || agent === 'raze';

export const usesLeft = ({ rules, agent, abilitiesUsed }: Round): number =>
  (rules.arcade?.uses[agent] ?? 0) - abilitiesUsed;

export function canAct(round: Round, { kind, target }: Omit<ActionInput, 'move'>): boolean {
  const { rules, leadTicks, agent } = round;
  if (kind === ACTIONS.choose)
    return !!rules.arcade && leadTicks === rules.leadTicks && target in AGENTS;
  if (kind === ACTIONS.ability) {
    const isAimed = takesAim(agent)
      ? round.falling.includes(target) && !hasPassed(round, round.drops[target])
      : target === 0;
    return leadTicks === 0 && usesLeft(round) > 0 && isAimed;
  }
  return (kind === ACTIONS.approve || kind === ACTIONS.reject) && !!round.held && target === 0;
}

function useAbility(round: Round, target: number): ActionEvent {
  const { rules, agent, catcherX: fromX } = round;
  const drop = takesAim(agent) ? round.drops[target] : undefined;
  round.abilitiesUsed++;
  if (agent === 'jett') round.dash = fromX * 2 > rules.field.width ? -1 : 1;
  else if (agent === 'sage') round.slowFieldTicks = rules.arcade?.slow.ticks ?? 0;
  else if (agent === 'raze') round.falling.splice(round.falling.indexOf(target), 1);
  else if (drop) {
    // A whole number of strides away, so that he stands where walking could have taken him.
    const stride = catcherStride(rules);
    round.catcherX = clampCatcher(rules, fromX + Math.round((drop.x - fromX) / stride) * stride);
  }
  return { type: 'ability', agent, fromX, drop };
}

/** Does an input's action, if the rules allow it now. */
export function act(
  round: Round,
  input: ActionInput,
  events?: { push(event: ActionEvent): void }
): void {
  if (!canAct(round, input)) return;
  const { held, rules } = round;
  if (input.kind === ACTIONS.choose) round.agent = AGENTS[input.target];
  else if (input.kind === ACTIONS.approve) round.holdTicks = 0;
  else if (input.kind === ACTIONS.ability) {
    const event = useAbility(round, input.target);
    events?.push(event);
  } else if (held) {
    round.held = null;
    // The last tick is left for the clock to take.
    round.ticksLeft = Math.max(1, round.ticksLeft - (rules.hold?.rejectionTicks ?? 0));
    events?.push({ type: 'rejected', drop: held });
  }
}

export function runDash(round: Round): void {
  const { rules, dash } = round;
  const next = round.catcherX + dash * (rules.arcade?.dashStrides ?? 0) * catcherStride(rules);
  round.catcherX = clampCatcher(rules, next);
  if (clampCatcher(rules, next + dash) === round.catcherX) round.dash = 0;
}

/** How far up Sage's field reaches. It sinks as it runs out, or the drops would land in a heap. */
export function slowDepth({ arcade, drop }: ModeRules, ticksLeft: number): number {
  if (!arcade || ticksLeft <= 0) return 0;
  const { depth, ticks } = arcade.slow;
  return drop.height + Math.floor(((depth - drop.height) * Math.min(ticks, ticksLeft)) / ticks);
}

/** Holds back the drops near the catcher by half of what the fall clock has just gained. */
export function runSlowField(round: Round): void {
  const top = round.rules.field.catchY - slowDepth(round.rules, round.slowFieldTicks);
  const lags = new Map(round.lags);
  const half = (paceOf(round) + (round.slowFieldTicks-- % 2)) >> 1;
  for (const drop of round.falling.map((index) => round.drops[index])) {
    if (dropY(round, drop) > top) lags.set(drop, (lags.get(drop) ?? 0) + half);
  }
  round.lags = lags;
}
