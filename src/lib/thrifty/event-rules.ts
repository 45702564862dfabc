import type { EventSettings } from '$lib/event/schema';
import type { PrizeRules } from './boards/prize';
import { newSetup, rulesetOf, type Mode, type Options } from './rules/setup';

/** How an event changes play. A sponsor's name and picture do not, so they stay out of replays. */
export function optionsAt(event: EventSettings | null, assist: boolean): Partial<Options> {
  const sponsor = event?.brand.sponsor;
  if (!sponsor) return { assist };
  const { rate, reward, points } = sponsor;
  return { assist, sponsor: { rate, reward, points: reward === 'points' ? points : 0 } };
}

export function rulesetAt(
  event: EventSettings | null,
  assist: boolean,
  mode: Mode = 'classic'
): string {
  return rulesetOf(newSetup(0, { ...optionsAt(event, assist), mode }));
}

export function prizeRulesAt(event: EventSettings | null): PrizeRules | null {
  if (!event?.prize) return null;
  return { ...event.prize, timeZone: event.timeZone, ruleset: rulesetAt(event, false) };
}
