// The PO files in src/locales, which hold the translations.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import PO from 'pofile';
import { getKey } from 'wuchale';
import { LANGUAGE_IDS, type Language } from '../../src/lib/core/language.ts';
import type { SourceMessage } from './extract.ts';

export type Entry = InstanceType<typeof PO.Item>;

/** English is in the source, so it has no file. */
export const TRANSLATED = LANGUAGE_IDS.filter((language) => language !== 'en');

const pathOf = (language: Language): string => `src/locales/${language}.po`;

export const keyOf = ({ forms, context }: SourceMessage): string => getKey(forms, context);

function read(language: Language): PO {
  const path = pathOf(language);
  return existsSync(path) ? PO.parse(readFileSync(path, 'utf8')) : new PO();
}

function byKey({ items }: PO): Map<string, Entry> {
  const key = ({ msgid, msgid_plural, msgctxt }: Entry): string =>
    getKey(msgid_plural ? [msgid, msgid_plural] : [msgid], msgctxt);
  return new Map(items.map((item) => [key(item), item]));
}

export const readCatalogue = (language: Language): Map<string, Entry> => byKey(read(language));

export const isTranslated = (entry?: Entry): entry is Entry =>
  !!entry && entry.msgstr.length > 0 && entry.msgstr.every(Boolean) && !entry.flags.fuzzy;

/** Adds the new messages and drops the unused ones. Translations and translators' comments stay. */
export function updateCatalogue(language: Language, messages: SourceMessage[]): Entry[] {
  const file = read(language);
  const known = byKey(file);
  file.headers = {
    Language: language.replace('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
    'Plural-Forms': file.headers['Plural-Forms'] ?? 'nplurals=2; plural=(n != 1);'
  };
  file.items = messages.map((message) => {
    const [values] = message.uses.values();
    return Object.assign(known.get(keyOf(message)) ?? new PO.Item(), {
      msgid: message.forms[0],
      msgid_plural: message.forms[1],
      msgctxt: message.context,
      references: [...message.uses.keys()],
      extractedComments: values.map(([at, code]) => `{${at}}: ${code.replace(/\s+/g, ' ')}`)
    });
  });
  writeFileSync(pathOf(language), file.toString());
  return file.items;
}
