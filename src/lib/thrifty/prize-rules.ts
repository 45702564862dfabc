import { prizesIn, type ListedPrize } from '$lib/event/prizes';
import type { EventSettings } from '$lib/event/schema';
import { rulesAt } from '$lib/thrifty/event-rules';
import type { PrizeRules } from './boards/eligibility';

export function rulesOfPrize(settings: EventSettings, prize: ListedPrize): PrizeRules {
  const { draw = true, finalists = 0 } = prize;
  const ruleset = rulesAt(settings, false, prize.game).id;
  return { ...prize, draw, finalists, ruleset, timeZone: settings.timeZone };
}

const orderOf = ({ until, from, id }: PrizeRules): string => `${until || 'never'} ${from} ${id}`;

/** An event's prizes, in the order in which they end. Of two that end together, the longer is first. */
export function prizesAt(settings: EventSettings | null | undefined): PrizeRules[] {
  if (!settings) return [];
  return prizesIn(settings)
    .map((prize) => rulesOfPrize(settings, prize))
    .sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1));
}
