import { formatNumber } from '$lib/core/format';
import type { Mistake, RoundReview } from '$lib/thrifty/players/coach/review';
import type { Drop } from '$lib/thrifty/rules/round';
import type { RoundResult } from '$lib/thrifty/rules/score';
import { powerUpText } from '$lib/thrifty/power-up-text';
import { COMBO_NAMES, type Naming } from '$lib/thrifty/text';

export function dropName(drop: Drop, { rules, itemName }: Naming): string {
  if (drop.kind === 'sponsor') return 'gift';
  if (drop.kind === 'powerUp') return powerUpText(rules)[drop.powerUp].name;
  const item = itemName(drop.category);
  return drop.price ? `${formatNumber(drop.price)} ${item}` : `free ${item}`;
}

function choiceText({ drop, wasCaught, credits }: Mistake, naming: Naming): string {
  const name = dropName(drop, naming);
  if (!wasCaught) return `You let the ${name} fall.`;
  if (drop.kind !== 'item') return `You caught the ${name}.`;
  if (drop.price <= credits) return `You bought the ${name}.`;
  return `You caught the ${name} with only ${formatNumber(credits)} left, which was a bust.`;
}

function costText({ cost, lostCombos }: Mistake, own: RoundResult, { rules }: Naming): string {
  if (rules.cost && own.outcome !== 'cleared') return 'That cost you the run.';
  const points = formatNumber(cost);
  if (lostCombos.length === 0) return `That cost ${points} points.`;
  const combos = new Intl.ListFormat('en').format(
    lostCombos.map((combo) => COMBO_NAMES[combo].name)
  );
  return `That cost ${points} points, as it gave up ${combos}.`;
}

/** A round's costliest decision, and what it cost. */
export function roundAdvice(
  { mistake, drops }: RoundReview,
  own: RoundResult,
  par: RoundResult,
  naming: Naming
): string {
  if (own.score === par.score) return 'The coach found nothing better than this.';
  if (!mistake) return 'You chose as par did, and only caught a moment later.';

  const sentences = [choiceText(mistake, naming), costText(mistake, own, naming)];
  const isAsPar = drops.some(
    ({ drop, byPar }) => drop === mistake.drop && byPar === mistake.wasCaught
  );
  if (isAsPar) sentences.push('Par did the same, but after other picks.');
  return sentences.join(' ');
}
