import type { EventSettings, MainGame, Prize } from './schema';

/** The id of an event's first prize, and of the only prize that version 1 had. */
export const MAIN_PRIZE = 'main';

export type ListedPrize = Prize & { id: string; game: MainGame };

/** Every prize of an event, in no particular order. */
export function prizesIn(settings: EventSettings | null | undefined): ListedPrize[] {
  return Object.entries({ [MAIN_PRIZE]: settings?.prize, ...settings?.morePrizes }).flatMap(
    ([id, prize]) => (prize ? { ...prize, id, game: prize.game ?? 'classic' } : [])
  );
}

export const hasPrizeFor = (settings: EventSettings | null | undefined, game: string): boolean =>
  prizesIn(settings).some((prize) => prize.game === game);
