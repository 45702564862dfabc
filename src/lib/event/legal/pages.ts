import { canonical } from '$lib/core/canonical';
import { currentLanguage } from '$lib/core/language';
import { shortCode } from '$lib/core/short-code';
import type { EventSettings } from '$lib/event/schema';
import { prizeFacts, prizeTerms } from './prize-terms';
import { imprint, imprintFacts, privacyFacts, privacyNotice } from './templates';

interface Template {
  title: string;
  textFor(settings: EventSettings): string;
  /** The settings that it mentions, which are the same in every language. */
  factsIn(settings: EventSettings): unknown;
}

const templates = (): Record<LegalPage['id'], Template> => ({
  privacyNotice: { title: 'Privacy notice', textFor: privacyNotice, factsIn: privacyFacts },
  prizeTerms: { title: 'Prize terms', textFor: prizeTerms, factsIn: prizeFacts },
  imprint: { title: 'Imprint', textFor: imprint, factsIn: imprintFacts }
});

export interface LegalPage {
  /** The setting that holds the organiser's changes to it. */
  id: 'privacyNotice' | 'prizeTerms' | 'imprint';
  title: string;
  text: string;
  /** A checksum of the settings that the template mentions. */
  basedOn: string;
  isEdited: boolean;
  /** What is still in square brackets. A page with any stays a draft. */
  gaps: string[];
  isDraft: boolean;
  /** The settings have changed since the organiser edited or checked it. */
  isOutdated: boolean;
  /** The organiser checked the template in another language than this screen has. */
  isTranslation: boolean;
}

export function legalPages(settings: EventSettings): LegalPage[] {
  const pages = (Object.keys(templates()) as LegalPage['id'][]).map((id) => {
    const { title, textFor, factsIn } = templates()[id];
    const own = settings[id];
    const basedOn = shortCode(canonical(factsIn(settings)));
    const isEdited = !!own?.text;
    const isOutdated = !!own && (isEdited || own.isChecked) && own.basedOn !== basedOn;
    const text = own?.text || textFor(settings);
    const gaps = [...new Set(text.match(/\[[^[\]]*\]/g))];
    const isDraft = !own?.isChecked || isOutdated || gaps.length > 0;
    const isTranslation = !isDraft && !isEdited && (own?.language ?? 'en') !== currentLanguage();
    return { id, title, text, basedOn, isEdited, gaps, isDraft, isOutdated, isTranslation };
  });
  return pages.filter(({ text }) => text);
}
