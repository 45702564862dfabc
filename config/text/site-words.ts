import { getKey } from 'wuchale';
import { siteWords, type SiteWords } from '../../src/lib/booth/publish/site/words.ts';
import { LANGUAGE_IDS, type Language } from '../../src/lib/core/language.ts';
import { isTranslated, readCatalogue } from './catalogues.ts';

const VALUE = /{(\w+)}/g;

function wordsIn(language: Language): SiteWords {
  const catalogue = readCatalogue(language);
  function translated(english: string): string {
    // A catalogue numbers a sentence's values, in their English order.
    const names: string[] = [];
    const entry = catalogue.get(
      getKey([english.replace(VALUE, (name) => `{${names.push(name) - 1}}`)])
    );
    return isTranslated(entry) ? entry.msgstr[0].replace(VALUE, (_, at) => names[at]) : english;
  }
  const entries = Object.entries(siteWords()).map(([key, english]) => [key, translated(english)]);
  return Object.fromEntries(entries);
}

export const translatedSiteWords = (): Record<string, SiteWords> =>
  Object.fromEntries(LANGUAGE_IDS.map((language) => [language, wordsIn(language)]));
