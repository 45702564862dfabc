import { countOf, formatNumber } from '$lib/core/format';
import { isolated } from '$lib/core/names';
import { leadOver } from '$lib/thrifty/rules/compare';
import { roundNumber } from '$lib/thrifty/rules/game';
import { tuningFor } from '$lib/thrifty/rules/modes';
import { gameScore, type RoundResult } from '$lib/thrifty/rules/score';
import type { Setup } from '$lib/thrifty/rules/setup';
import type { Tuning } from '$lib/thrifty/rules/tuning';
import { nearestMiss } from '$lib/thrifty/rules/verdict';
import { COMBO_TEXT, comboFactor } from '$lib/thrifty/text';
import type { Rival } from '$lib/thrifty/ui/plan.svelte';

/** The nearest missed combo in one sentence, or a first step for someone who cleared no round. */
export function adviceOn(results: RoundResult[], setup: Setup): string {
  const tuning = tuningFor(setup);
  if (tuning.mustSpendAll)
    return 'Leave 500 to 600 for the last slot: those are the commonest prices.';
  if (tuning.cost && results[0].outcome === 'cleared')
    return `Waiting costs ${tuning.cost.perSecond} a second, so three more seconds must save over ${3 * tuning.cost.perSecond}.`;
  const miss = nearestMiss(tuning, results);
  if (!miss) {
    return results.some(({ outcome }) => outcome === 'bust')
      ? 'Let the crossed-out items fall. Five cheap ones clear a round.'
      : 'Get under the cheap items. Five of them clear a round.';
  }
  const { combo, gap, round } = miss;
  const distance = {
    perfect: `${formatNumber(gap)} credits`,
    thrifty: `${formatNumber(gap)} credits`,
    speed: countOf(gap, 'second'),
    balanced: countOf(gap, 'item'),
    specialist: countOf(gap, 'item')
  }[combo];
  const { name, help } = COMBO_TEXT[combo];
  return `Round ${roundNumber(setup, round)} was ${distance} from ${name} ${comboFactor(combo)}: ${help.toLowerCase()}.`;
}

export function raceResultText(
  tuning: Tuning,
  own: RoundResult[],
  { name, results }: Rival
): string {
  const lead = leadOver(tuning, own, results);
  const rival = isolated(name);
  if (lead === 0) return `Level with ${rival}`;
  const hasGap = ![own, results].some((one) => gameScore(one) === tuning.cost?.unranked);
  if (!hasGap) return `${lead > 0 ? 'Ahead of' : 'Behind'} ${rival}`;
  return `${formatNumber(Math.abs(lead))} ${lead > 0 ? 'ahead of' : 'behind'} ${rival}`;
}
