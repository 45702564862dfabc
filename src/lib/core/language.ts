// @wc-ignore-file

/**
 * Each has a catalogue in src/locales. `name` is in the language itself, and `formats` is what
 * `Intl` is given. The first is the language of the source, and the one for everybody else.
 */
export const LANGUAGES = {
  en: { name: 'English', formats: 'en-GB' },
  de: { name: 'Deutsch', formats: 'de' },
  'pt-BR': { name: 'Português', formats: 'pt-BR' }
};

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as Language[];

/** Ours for the first of these tags that we speak, whatever its region. */
export function languageFor(tags: readonly string[]): Language {
  const main = (tag: string): string => tag.toLowerCase().split('-')[0];
  const ours = tags.map((tag) => LANGUAGE_IDS.find((id) => main(id) === main(tag)));
  return ours.find(Boolean) ?? 'en';
}

/** It holds for the whole page or worker. The page's answer is reactive. */
export let currentLanguage = (): Language => 'en';

export function followLanguage(source: () => Language): void {
  currentLanguage = source;
}

/** Give this to `Intl`, each time that something is formatted. */
export const locale = (): string => LANGUAGES[currentLanguage()].formats;

/** Keeps what is slow to make, such as an `Intl` format, for each language. */
export function perLanguage<Made>(make: (locale: string) => Made): () => Made {
  const made: Record<string, Made> = {};
  return () => (made[locale()] ??= make(locale()));
}
