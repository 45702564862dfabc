import { formatNumber } from '$lib/core/format';
import type { RoundReview } from '$lib/thrifty/players/coach/review';
import type { Drop } from '$lib/thrifty/rules/round';
import type { RoundResult } from '$lib/thrifty/rules/score';
import type { Category } from '$lib/thrifty/rules/tuning';
import { POWER_UP_TEXT } from '$lib/thrifty/power-up-text';
import { COMBO_TEXT } from '$lib/thrifty/text';

type ItemName = (category: Category) => string;

export function dropName(drop: Drop, itemName: ItemName): string {
  if (drop.kind === 'sponsor') return 'gift';
  if (drop.kind === 'powerUp') return POWER_UP_TEXT[drop.powerUp].name;
  return `${drop.price ? formatNumber(drop.price) : 'free'} ${itemName(drop.category)}`;
}

/** A round's costliest decision, in one sentence. */
export function roundAdvice(
  { mistake, drops }: RoundReview,
  own: RoundResult,
  par: RoundResult,
  itemName: ItemName
): string {
  if (own.score === par.score) return 'The coach found nothing better than this.';
  if (!mistake) return 'You chose as par did, and only caught a moment later.';

  const { drop, wasCaught, credits, lostCombos } = mistake;
  const name = dropName(drop, itemName);
  // Only an Eco Speed Run counts its seconds, and there a failure has no price.
  const isLost = own.secondsUsed !== undefined && own.outcome !== 'cleared';
  const cost = isLost ? 'you the run' : `${formatNumber(mistake.cost)} points`;
  if (wasCaught && drop.kind === 'item' && drop.price > credits)
    return `Catching the ${name} with only ${formatNumber(credits)} left was a bust, and cost ${cost}.`;

  const verb = drop.kind === 'item' ? 'buying' : 'catching';
  const deed = wasCaught ? `${verb} the ${name}` : `letting the ${name} fall`;
  const isAsPar = drops.some((reviewed) => reviewed.drop === drop && reviewed.byPar === wasCaught);
  const choice = isAsPar
    ? `After your earlier picks, ${deed}`
    : deed[0].toUpperCase() + deed.slice(1);
  const combos = lostCombos.map((combo) => COMBO_TEXT[combo].name);
  const lost = new Intl.ListFormat('en').format(combos);
  return `${choice} cost ${cost}${lost && `: it gave up ${lost}`}.`;
}
