import { ACTIONS, type ActionInput } from '$lib/thrifty/rules/actions';
import { catcherStride, clampCatcher } from '$lib/thrifty/rules/field';
import { afterCatching, planRoute, type PlanSettings, type BotPlan } from './planner';
import { prospectOf, type BotPolicy } from './policies';
import type { SeenItem, BotView } from './view';

export type Intent = Omit<ActionInput, 'move'>;

/** An ability is kept for later unless it makes a plan this much better. */
const WORTH_USING = 120;

/** The screen as an ability would leave it. */
interface AbilityUse {
  target: number;
  view: BotView;
  handX: number;
  /** Ticks that it takes. */
  lasts?: number;
}

function abilityUses(view: BotView, settings: PlanSettings, handX: number): AbilityUse[] {
  const { rules, agent } = view;
  const { arcade, field } = rules;
  if (!arcade) return [];
  if (agent === 'sage') {
    const slowField = { from: settings.delay, until: settings.delay + arcade.slow.ticks };
    return [{ target: 0, view: { ...view, slowField }, handX }];
  }
  if (agent === 'jett') {
    const edge = clampCatcher(rules, handX * 2 > field.width ? 0 : field.width);
    const lasts = Math.ceil(Math.abs(edge - handX) / (arcade.dashStrides * catcherStride(rules)));
    return [{ target: 0, view, handX: edge, lasts }];
  }
  return view.drops
    .filter(({ y }) => y + view.fallSpeed * (settings.delay + 2) < field.catchY)
    .slice(0, settings.foresight)
    .map((drop) =>
      agent === 'omen'
        ? { target: drop.index, view, handX: clampCatcher(rules, drop.x) }
        : {
            target: drop.index,
            view: { ...view, drops: view.drops.filter((one) => one !== drop) },
            handX
          }
    );
}

/** The best use of the agent's ability, if it leads to a clearly better plan than `plain`. */
export function planWithAbility(
  view: BotView,
  settings: PlanSettings,
  handX: number,
  plain: BotPlan
): { plan: BotPlan; intent: Intent; handX: number } | undefined {
  const tried = abilityUses(view, settings, handX).map((option) => ({
    plan: planRoute(
      option.view,
      { ...settings, delay: settings.delay + (option.lasts ?? 0) },
      option.handX
    ),
    intent: { kind: ACTIONS.ability, target: option.target },
    handX: option.handX
  }));
  const [best] = tried.sort((a, b) => b.plan.value - a.plan.value);
  // Sage's field also gains time, so it is not left unused. One who reads a drop at a time waits longer.
  const needed =
    view.agent === 'sage' && view.bought.length > (settings.foresight > 1 ? 0 : 3)
      ? -WORTH_USING
      : WORTH_USING;
  return best && best.plan.value > plain.value + needed ? best : undefined;
}

/** The second player's word on a catch. */
export function decideOnHeld(view: BotView, held: SeenItem, policy: BotPolicy): Intent {
  const now = prospectOf(view);
  const bought = afterCatching(now, held, view);
  const isWanted =
    bought.remaining >= 0 &&
    policy(bought, view) >= policy({ ...now, seconds: now.seconds - 1 }, view);
  return { kind: isWanted ? ACTIONS.approve : ACTIONS.reject, target: 0 };
}
