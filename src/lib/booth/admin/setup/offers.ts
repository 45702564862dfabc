// Which games an event offers.
import type { EventSettings, MainGame } from '$lib/event/schema';
import type { Mode } from '$lib/thrifty/rules/constants';

export const mainGames = (): Record<MainGame, string> => ({
  classic: 'Classic',
  showdown: 'Showdown'
});

/** In `offers`, `classic` is a speed, so the game has another id. */
export const offerIdOf = (mode: Mode): string => (mode === 'classic' ? 'thrifty' : mode);

export function withOffer(offers: string[], id: string, isOn: boolean): string[] {
  const others = offers.filter((other) => other !== id);
  return isOn ? [...others, id] : others;
}

/** The new front game takes the old one's place, unless both were on offer. */
export function withFrontGame(
  { offers, frontGame: old = 'classic' }: EventSettings,
  frontGame: MainGame
): Pick<EventSettings, 'offers' | 'frontGame'> {
  const hadBoth = offers.includes(offerIdOf(frontGame));
  const kept = withOffer(offers, offerIdOf(old), hadBoth);
  return { frontGame, offers: withOffer(kept, offerIdOf(frontGame), true) };
}
