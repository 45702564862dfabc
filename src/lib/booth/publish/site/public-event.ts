import { prizesIn } from '$lib/event/prizes';
import type { EventSettings } from '$lib/event/schema';
import { readableColours, type Colours } from '$lib/event/themes';

/**
 * The settings that a published site holds. Each is named here, so a new setting stays private until
 * it is added. Publish.svelte tells the organiser the same in words.
 */
export function publicSettings(settings: EventSettings): EventSettings {
  const { name, brand, prize, morePrizes, timeZone, dayStartsAt } = settings;
  const { frontGame, offers, rulesVersion, allowsReplays, allowsRetries, idleSeconds } = settings;
  const { contact, asksAgeGroup, deleteContactsAfter } = settings;
  const { organiser, imprint, privacyNotice, prizeTerms, onePrizeEach, howToClaim } = settings;
  return {
    name,
    brand,
    prize,
    morePrizes,
    timeZone,
    dayStartsAt,
    frontGame,
    offers,
    rulesVersion,
    allowsReplays,
    allowsRetries,
    idleSeconds,
    // A visitor's links lead to the address at which they have the site open.
    publicAddress: '',
    blockedWords: [],
    // The legal pages are filled from these. The site itself asks a visitor for no details.
    contact,
    asksAgeGroup,
    deleteContactsAfter,
    organiser,
    imprint,
    privacyNotice,
    prizeTerms,
    onePrizeEach,
    howToClaim
  };
}

export const titleOf = ({ brand }: EventSettings): string => brand.title || 'Thrifty';

/** The colours as the app draws them, with a stage on which white text can be read. */
export const coloursOf = ({ brand }: EventSettings): Colours => readableColours(brand.colours);

/** For a link's preview, a search result and the install prompt. */
export function descriptionOf(settings: EventSettings): string {
  const { name, brand } = settings;
  const prizes = prizesIn(settings);
  if (brand.tagline) return brand.tagline;
  const title = titleOf(settings);
  const prize = prizes.length > 1 ? `${prizes.length} prizes` : prizes[0]?.name;
  return prizes.length > 0
    ? `Practise ${title} here, and play for ${prize} at ${name}.`
    : `Play ${title}, the budget game of ${name}.`;
}
