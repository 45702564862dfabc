import { createRandom, shuffle } from '$lib/core/random';
import { EVENTS, FIRST_AGE, HOME_LOAN, MARKET, SURE_EVENTS, YEARS } from './assumptions';
import type { EventId } from './assumptions';

/** All of a life that the player cannot change. It follows from the seed alone. */
export interface Fate {
  /** One for the end of each year. */
  events: EventId[];
  /** How the market does in each year, in percent, and what the crash then takes. */
  market: number[];
  crash: number;
  /** What a bank asks for a home loan at the end. */
  homeRate: number;
}

const RECOVERY_YEARS = 2;

export function fateOf(seed: number): Fate {
  const random = createRandom(seed);
  const between = ([least, most]: readonly [number, number]): number => random(least, most);
  const years = Array.from({ length: YEARS }, (_, year) => year);
  const fits = (id: EventId, year: number): boolean =>
    EVENTS[id].ages[0] <= FIRST_AGE + year && FIRST_AGE + year <= EVENTS[id].ages[1];

  const events: EventId[] = [];
  for (const id of random(0, 1) ? [...SURE_EVENTS, 'home' as const] : SURE_EVENTS) {
    const free = years.filter((year) => !events[year] && fits(id, year));
    events[free[random(0, free.length - 1)]] = id;
  }
  const others = shuffle(random, Object.keys(EVENTS) as EventId[]).filter((id) => id !== 'home');
  for (const year of years)
    events[year] ??= others.filter((id) => !events.includes(id) && fits(id, year))[0];

  const crashYear = events.indexOf('crash');
  const market = years.map((year) =>
    between(year > crashYear && year <= crashYear + RECOVERY_YEARS ? MARKET.recovery : MARKET.usual)
  );
  return { events, market, crash: between(MARKET.crash), homeRate: between(HOME_LOAN.bankRates) };
}
