import { countOf, formatNumber } from '$lib/core/format';
import type { RoundResult } from '$lib/thrifty/rules/score';
import { TUNING } from '$lib/thrifty/rules/tuning';
import { nearestMiss } from '$lib/thrifty/rules/verdict';
import { COMBO_TEXT, comboFactor } from '$lib/thrifty/text';

/** The nearest missed combo in one sentence, or a first step for someone who cleared no round. */
export function adviceOn(results: RoundResult[]): string {
  const miss = nearestMiss(TUNING, results);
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
  return `Round ${round + 1} was ${distance} from ${name} ${comboFactor(combo)}: ${help.toLowerCase()}.`;
}
