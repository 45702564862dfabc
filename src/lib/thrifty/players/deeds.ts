import { ACTIONS, type Deed } from '$lib/thrifty/rules/actions';
import { catcherStride, clampCatcher } from '$lib/thrifty/rules/field';
import { afterCatching, planRoute, type Mind, type Plan } from './planner';
import { prospectOf, type Taste } from './tastes';
import type { SeenItem, View } from './view';

export type Intent = Omit<Deed, 'move'>;

/** An ability is kept for later unless it makes a plan this much better. */
const WORTH_USING = 120;

/** The screen as an ability would leave it. */
interface Option {
  target: number;
  view: View;
  handX: number;
  /** Ticks that it takes. */
  lasts?: number;
}

function optionsFor(view: View, mind: Mind, handX: number): Option[] {
  const { tuning, agent } = view;
  const { arcade, field } = tuning;
  if (!arcade) return [];
  if (agent === 'sage') {
    const slowField = { from: mind.delay, until: mind.delay + arcade.slow.ticks };
    return [{ target: 0, view: { ...view, slowField }, handX }];
  }
  if (agent === 'jett') {
    const edge = clampCatcher(tuning, handX * 2 > field.width ? 0 : field.width);
    const lasts = Math.ceil(Math.abs(edge - handX) / (arcade.dashStrides * catcherStride(tuning)));
    return [{ target: 0, view, handX: edge, lasts }];
  }
  return view.drops
    .filter(({ y }) => y + view.fallSpeed * (mind.delay + 2) < field.catchY)
    .slice(0, mind.foresight)
    .map((drop) =>
      agent === 'omen'
        ? { target: drop.index, view, handX: clampCatcher(tuning, drop.x) }
        : {
            target: drop.index,
            view: { ...view, drops: view.drops.filter((one) => one !== drop) },
            handX
          }
    );
}

/** The best use of the agent's ability, if it leads to a clearly better plan than `plain`. */
export function planWithAbility(
  view: View,
  mind: Mind,
  handX: number,
  plain: Plan
): { plan: Plan; intent: Intent; handX: number } | undefined {
  const tried = optionsFor(view, mind, handX).map((option) => ({
    plan: planRoute(
      option.view,
      { ...mind, delay: mind.delay + (option.lasts ?? 0) },
      option.handX
    ),
    intent: { kind: ACTIONS.ability, target: option.target },
    handX: option.handX
  }));
  const [best] = tried.sort((a, b) => b.plan.liking - a.plan.liking);
  // Sage's field also gains time, so it is not left unused. One who reads a drop at a time waits longer.
  const needed =
    view.agent === 'sage' && view.bought.length > (mind.foresight > 1 ? 0 : 3)
      ? -WORTH_USING
      : WORTH_USING;
  return best && best.plan.liking > plain.liking + needed ? best : undefined;
}

/** The second player's word on a catch. */
export function judge(view: View, held: SeenItem, taste: Taste): Intent {
  const now = prospectOf(view);
  const bought = afterCatching(now, held, view);
  const isWanted =
    bought.remaining >= 0 &&
    taste(bought, view) >= taste({ ...now, seconds: now.seconds - 1 }, view);
  return { kind: isWanted ? ACTIONS.approve : ACTIONS.reject, target: 0 };
}
