import { hasPrizeFor } from '$lib/event/prizes';
import type { EventSettings } from '$lib/event/schema';
import type { Mode } from './rules/constants';
import { rulesetOf, type Ruleset } from './rules/ruleset';
import { newSetup, type Options, type Setup } from './rules/setup';

/** Events from before there was a second version do not name theirs. */
const rulesVersionAt = (event: EventSettings | null): number | undefined =>
  event ? (event.rulesVersion ?? 1) : undefined;

/** Where Showdown decides a prize, everyone meets this character, so that none is luckier in their rival. */
const PRIZE_RIVAL = 'reader';

/** A game as it is played at an event. A sponsor's name and picture stay out of replays. */
export function setupAt(
  event: EventSettings | null,
  seed: number,
  options: Partial<Options>
): Setup {
  const version = rulesVersionAt(event);
  // Showdown has no gifts, because they would hand out credits.
  if (options.mode === 'showdown') {
    const isForPrize = hasPrizeFor(event, 'showdown');
    return newSetup(seed, isForPrize ? { rival: PRIZE_RIVAL, ...options } : options, version);
  }
  const gift = event?.brand.sponsor ?? null;
  const points = gift?.reward === 'points' ? gift.points : 0;
  const sponsor = gift && { rate: gift.rate, reward: gift.reward, points };
  return newSetup(seed, { ...options, sponsor }, version);
}

export function rulesAt(
  event: EventSettings | null,
  assist = false,
  mode: Mode = 'classic'
): Ruleset {
  return rulesetOf(setupAt(event, 0, { assist, mode }));
}
