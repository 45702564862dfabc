import { languageFor, type Language } from '$lib/core/language';
import { prizesIn } from '$lib/event/prizes';
import type { EventSettings } from '$lib/event/schema';
import { readableColours, type Colours } from '$lib/event/themes';
import type { SiteWords } from './words';

/**
 * The settings that a published site holds. Each is named here, so a new setting stays private until
 * it is added. Publish.svelte tells the organiser the same in words.
 */
export function publicSettings(settings: EventSettings): EventSettings {
  const { name, brand, prize, morePrizes, timeZone, dayStartsAt, language } = settings;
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
    language,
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

export const titleOf = ({ brand }: EventSettings): string =>
  brand.title || /* @wc-ignore */ 'Thrifty';

/** What a site speaks until the app has started. */
export const languageOf = ({ language = '' }: EventSettings): Language => languageFor([language]);

/** The colours as the app draws them, with a stage on which white text can be read. */
export const coloursOf = ({ brand }: EventSettings): Colours => readableColours(brand.colours);

export function filled(sentence: string, settings: EventSettings): string {
  const values: Record<string, string> = {
    title: titleOf(settings),
    event: settings.name,
    prize: prizesIn(settings)[0]?.name
  };
  return sentence.replace(/{(\w+)}/g, (_, name) => values[name]);
}

/** For a link's preview, a search result and the install prompt. */
export function descriptionOf(settings: EventSettings, words: SiteWords): string {
  const sentence = [words.noPrize, words.onePrize][prizesIn(settings).length] ?? words.prizes;
  return settings.brand.tagline || filled(sentence, settings);
}
