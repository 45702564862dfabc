import { formatNumber, plural } from '$lib/core/format';
import { isolated } from '$lib/core/names';
import type { Mood } from '$lib/thrifty/art/junie';
import { leadOver } from '$lib/thrifty/rules/compare';
import { roundNumber } from '$lib/thrifty/rules/game';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import { rulesetOf } from '$lib/thrifty/rules/ruleset';
import { gameScore, type RoundResult } from '$lib/thrifty/rules/score';
import type { Setup } from '$lib/thrifty/rules/setup';
import { nearestMiss, type NearMiss } from '$lib/thrifty/rules/near-miss';
import type { Rival } from '$lib/thrifty/session/state';
import { formatMoney } from '$lib/thrifty/subjects/money';
import { say } from '$lib/thrifty/subjects/words';
import { comboText } from '$lib/thrifty/text';

/** The nearest missed combo in one sentence, or a first step for someone who cleared no round. */
export function adviceOn(results: RoundResult[], setup: Setup): string {
  const rules = rulesetOf(setup);
  if (rules.mustSpendAll)
    return say('exactAdvice', { amount: formatMoney(rules.categories.weapon.minPrice) });
  if (rules.cost && results[0].outcome === 'cleared')
    return `Waiting costs ${formatMoney(rules.cost.perSecond)} a second, so three more seconds must save over ${formatMoney(3 * rules.cost.perSecond)}.`;
  const miss = nearestMiss(rules, results);
  if (!miss) {
    return results.some(({ outcome }) => outcome === 'bust')
      ? 'Let the crossed-out items fall. Five cheap ones clear a round.'
      : 'Get under the cheap items. Five of them clear a round.';
  }
  return missText(rules, miss, roundNumber(setup, miss.round));
}

export function moodAfter(results: RoundResult[]): Mood {
  const cleared = results.filter(({ outcome }) => outcome === 'cleared').length / results.length;
  if (cleared >= 0.8) return 'thrilled';
  return cleared >= 0.4 ? 'happy' : 'worried';
}

function missText(rules: ModeRules, { combo, gap }: NearMiss, round: number): string {
  const { name, factor } = comboText(rules, combo);
  const { categories, ofOneCategory, seconds } = rules.comboNeeds;
  const values = { round, amount: formatMoney(gap), combo: `${name} ${factor}` };
  return {
    perfect: say('missedPerfect', values),
    thrifty: say('missedThrifty', values),
    speed: plural(
      gap,
      [
        'Round {round} was # second from {combo}, which needs {seconds} s or more left.',
        'Round {round} was # seconds from {combo}, which needs {seconds} s or more left.'
      ],
      { ...values, seconds }
    ),
    balanced: plural(
      gap,
      [
        'Round {round} was # item from {combo}, which needs {categories} or more kinds.',
        'Round {round} was # items from {combo}, which needs {categories} or more kinds.'
      ],
      { ...values, categories }
    ),
    specialist: plural(
      gap,
      [
        'Round {round} was # item from {combo}, which needs {ofOneCategory} or more of a kind.',
        'Round {round} was # items from {combo}, which needs {ofOneCategory} or more of a kind.'
      ],
      { ...values, ofOneCategory }
    )
  }[combo];
}

export function raceResultText(
  rules: ModeRules,
  own: RoundResult[],
  { name, results }: Rival
): string {
  const lead = leadOver(rules, own, results);
  const rival = isolated(name);
  if (lead === 0) return `Level with ${rival}`;
  const hasGap = ![own, results].some((one) => gameScore(one) === rules.cost?.unranked);
  if (!hasGap) return lead > 0 ? `Ahead of ${rival}` : `Behind ${rival}`;
  const gap = formatNumber(Math.abs(lead));
  return lead > 0 ? `${gap} ahead of ${rival}` : `${gap} behind ${rival}`;
}
