import { shortCode } from '$lib/core/short-code';
import type { EventSettings } from '$lib/event/schema';
import { prizeTerms } from './prize-terms';
import { imprint, privacyNotice } from './templates';

const PAGES = {
  privacyNotice: { title: 'Privacy notice', templateFor: privacyNotice },
  prizeTerms: { title: 'Prize terms', templateFor: prizeTerms },
  imprint: { title: 'Imprint', templateFor: imprint }
};

export interface LegalPage {
  /** The setting that holds the organiser's changes to it. */
  id: keyof typeof PAGES;
  title: string;
  text: string;
  /** A checksum of the template as the settings fill it now. */
  basedOn: string;
  isEdited: boolean;
  /** What is still in square brackets. A page with any stays a draft. */
  gaps: string[];
  isDraft: boolean;
  /** The settings have changed since the organiser edited or checked it. */
  isOutdated: boolean;
}

export function legalPages(settings: EventSettings): LegalPage[] {
  const pages = (Object.keys(PAGES) as LegalPage['id'][]).map((id) => {
    const { title, templateFor } = PAGES[id];
    const own = settings[id];
    const template = templateFor(settings);
    const basedOn = shortCode(template);
    const isEdited = !!own?.text;
    const isOutdated = !!own && (isEdited || own.isChecked) && own.basedOn !== basedOn;
    const text = own?.text || template;
    const gaps = [...new Set(text.match(/\[[^[\]]*\]/g))];
    const isDraft = !own?.isChecked || isOutdated || gaps.length > 0;
    return { id, title, text, basedOn, isEdited, gaps, isDraft, isOutdated };
  });
  return pages.filter(({ text }) => text);
}
