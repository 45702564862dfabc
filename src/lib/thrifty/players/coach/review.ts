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

/** What the player did with a drop. All but `missed` are the events of the same name. */
export type Choice = Exclude<RoundEvent['type'], 'held'> | 'missed';

/** One choice about a drop, with what it took off the best finish found. */
export interface Mistake {
  drop: Drop;
  choice: Choice;
  /** Never more than the player's distance from par. */
  cost: number;
  /** Combos that par earned and the player did not, which the best finish had only before this choice. */
  lostCombos: Combo[];
  /** The round could be cleared before this choice, and not after it. */
  lostClear: boolean;
}

export interface RoundReview {
  /** What fell, up to the last drop that matters. */
  drops: ReviewedDrop[];
  /** Null when no choice cost anything. */
  mistake: Mistake | null;
}

function choiceAbout(drop: Drop, events: RoundEvent[]): Choice {
  // Of the abilities that aim at a drop, only Raze's does something to it.
  const [last] = events
    .filter((event) => event.drop === drop && (event.type !== 'ability' || event.agent === 'raze'))
    .slice(-1);
  return !last || last.type === 'held' ? 'missed' : last.type;
}

/** Follows the player, and searches again each time they leave the best line from where they are. */
function costliestMistake(start: Round, own: Playthrough, par: Playthrough): Mistake | null {
  const round = copyRound(start);
  // A search from the middle of a round can beat par, but the player is measured against par.
  const merit = ({ result }: Playthrough): number =>
    Math.min(meritOf(round.rules, result.score), meritOf(round.rules, par.result.score));
  const missedCombos = par.result.combos.filter((combo) => !own.result.combos.includes(combo));
  const events: RoundEvent[] = [];
  let [plan, toCome] = [par, own.caught];
  let worst: Mistake | null = null;
  for (const [tick, input] of own.inputs.entries()) {
    const earlier = events.length;
    step(round, input, events);
    const latest = events.slice(earlier);
    const caught = catchesIn(latest);
    const drop =
      caught.find((one) => !plan.caught.includes(one)) ??
      latest.find(({ type }) => type === 'rejected')?.drop ??
      plan.caught.find(
        (one) => !own.caught.includes(one) && one !== round.held && hasPassed(round, one)
      );
    toCome = toCome.slice(caught.length);
    if (!drop) continue;

    const before = plan;
    const asPlayed = { inputs: own.inputs.slice(tick + 1), caught: toCome, result: own.result };
    plan = round.outcome ? asPlayed : bestPlaythrough(round, asPlayed);
    const cost = merit(before) - merit(plan);
    if (cost <= (worst?.cost ?? 0)) continue;
    worst = {
      drop,
      choice: choiceAbout(drop, events),
      cost,
      lostCombos: missedCombos.filter(
        (combo) => before.result.combos.includes(combo) && !plan.result.combos.includes(combo)
      ),
      lostClear: before.result.outcome === 'cleared' && plan.result.outcome !== 'cleared'
    };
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
