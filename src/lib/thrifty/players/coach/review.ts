import { hasPassed } from '$lib/thrifty/rules/field';
import { openRound, type Game } from '$lib/thrifty/rules/game';
import { inputList } from '$lib/thrifty/rules/replay/verify';
import { copyRound, type Drop, type Round } from '$lib/thrifty/rules/round';
import { meritOf } from '$lib/thrifty/rules/ruleset';
import { step, type RoundEvent } from '$lib/thrifty/rules/step';
import type { Combo } from '$lib/thrifty/rules/constants';
import { bestPlaythrough, catchesIn, playThrough, type Playthrough } from './search';

export interface ReviewedDrop {
  drop: Drop;
  byPlayer: boolean;
  byPar: boolean;
}

/** One choice to catch a drop or let it fall, with what it took off the best finish found. */
export interface Mistake {
  drop: Drop;
  wasCaught: boolean;
  cost: number;
  /** Before the choice. */
  credits: number;
  lostCombos: Combo[];
}

export interface RoundReview {
  /** What fell, up to the last drop that matters. */
  drops: ReviewedDrop[];
  /** Null when no choice cost anything. */
  mistake: Mistake | null;
}

/** Follows the player, and searches again each time they leave the best line from where they are. */
function costliestMistake(start: Round, own: Playthrough, par: Playthrough): Mistake | null {
  const round = copyRound(start);
  let [plan, toCome] = [par, own.caught];
  let worst: Mistake | null = null;
  for (const [tick, input] of own.inputs.entries()) {
    const credits = round.remaining;
    const events: RoundEvent[] = [];
    step(round, input, events);
    const caught = catchesIn(events);
    const drop =
      caught.find((one) => !plan.caught.includes(one)) ??
      plan.caught.find(
        (one) => !own.caught.includes(one) && one !== round.held && hasPassed(round, one)
      );
    toCome = toCome.slice(caught.length);
    if (!drop) continue;

    const before = plan.result;
    const asPlayed = { inputs: own.inputs.slice(tick + 1), caught: toCome, result: own.result };
    plan = round.outcome ? asPlayed : bestPlaythrough(round, asPlayed);
    const cost = meritOf(round.rules, before.score - plan.result.score);
    if (cost <= (worst?.cost ?? 0)) continue;
    const lostCombos = before.combos.filter((combo) => !plan.result.combos.includes(combo));
    worst = { drop, wasCaught: caught.includes(drop), cost, credits, lostCombos };
  }
  return worst;
}

export function reviewRound(game: Game, par: Game, index: number): RoundReview {
  const round = openRound(game.setup, index);
  const [own, best] = [game, par].map(({ inputs }) => playThrough(round, inputList(inputs[index])));
  const mistake =
    own.result.score !== best.result.score ? costliestMistake(round, own, best) : null;
  const taken = [...own.caught, ...best.caught];
  const end = Math.max(...[...taken, mistake?.drop].map((one) => one?.at ?? 0));
  const drops = round.drops
    .filter(
      (drop) =>
        drop.at <= end && (drop.kind !== 'item' || !drop.spree || taken.includes(drop.spree))
    )
    .map((drop) => ({
      drop,
      byPlayer: own.caught.includes(drop),
      byPar: best.caught.includes(drop)
    }));
  return { drops, mistake };
}
