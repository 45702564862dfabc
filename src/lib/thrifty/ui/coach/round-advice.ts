import { formatList, formatNumber, plural } from '$lib/core/format';
import type { Mistake, ReviewedDrop, RoundReview } from '$lib/thrifty/players/coach/review';
import type { Drop } from '$lib/thrifty/rules/round';
import type { RoundResult } from '$lib/thrifty/rules/score';
import { powerUpText } from '$lib/thrifty/power-up-text';
import { formatMoney } from '$lib/thrifty/subjects/money';
import { COMBO_NAMES, type Naming } from '$lib/thrifty/text';

const isAsPar = ({ byPlayer, byPar }: ReviewedDrop): boolean => byPlayer === byPar;

export function dropName(drop: Drop, { rules, itemName }: Naming): string {
  if (drop.kind === 'sponsor') return /* @wc-include */ 'gift';
  if (drop.kind === 'powerUp') return powerUpText(rules)[drop.powerUp].name;
  const item = itemName(drop.category);
  return drop.price ? /* @wc-include */ `${formatMoney(drop.price)} ${item}` : `free ${item}`;
}

function choiceText({ drop, choice }: Mistake, own: RoundResult, naming: Naming): string {
  const name = dropName(drop, naming);
  return {
    bought: `You bought the ${name}.`,
    overspent: `You caught the ${name} with only ${formatMoney(own.remaining)} left, which was a bust.`,
    poweredUp: `You caught the ${name}.`,
    rewarded: `You caught the ${name}.`,
    rejected: `You caught the ${name} and rejected it.`,
    ability: `You destroyed the ${name}.`,
    missed: `You let the ${name} fall.`
  }[choice];
}

function costText(mistake: Mistake, own: RoundResult, { rules }: Naming): string {
  const { cost, lostCombos, lostClear } = mistake;
  const points = formatNumber(cost);
  if (rules.cost && lostClear) return 'That cost you the run.';
  // A run that failed later has no cost to add to.
  if (rules.cost) return own.outcome === 'cleared' ? `That added ${points} to your cost.` : '';
  if (lostCombos.length === 0) return plural(cost, ['That cost # point.', 'That cost # points.']);
  const combos = formatList(lostCombos.map((combo) => COMBO_NAMES[combo].name));
  return plural(
    cost,
    [
      'That cost # point, because the best finish from there lacks {combos}.',
      'That cost # points, because the best finish from there lacks {combos}.'
    ],
    { combos }
  );
}

/** Explains a choice that was wrong for the player, although par made it too. */
function parText({ drop }: Mistake, drops: ReviewedDrop[]): string {
  const place = drops.findIndex((reviewed) => reviewed.drop === drop);
  if (place < 0 || !isAsPar(drops[place]) || drops.slice(0, place).every(isAsPar)) return '';
  return drops[place].byPar
    ? 'Par took it too, but after other picks.'
    : 'Par made other picks, and did not need it.';
}

/** A round's costliest decision, and what it cost. */
export function roundAdvice(
  { mistake, drops }: RoundReview,
  own: RoundResult,
  par: RoundResult,
  naming: Naming
): string {
  if (own.score === par.score) return 'The coach found nothing better than this.';
  if (mistake) {
    const sentences = [
      choiceText(mistake, own, naming),
      costText(mistake, own, naming),
      parText(mistake, drops)
    ];
    return sentences.filter(Boolean).join(' ');
  }
  return drops.every(isAsPar) && own.seconds < par.seconds
    ? 'You took what par took, but with less time left.'
    : 'The coach found no single choice that explains the gap to par.';
}
