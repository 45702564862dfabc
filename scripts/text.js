// Brings the catalogues in src/locales up to date with the source.
import { runnerImport } from 'vite';

const load = async (name) => (await runnerImport(`./config/text/${name}.ts`)).module;
const { extract } = await load('extract');
const { isTranslated, TRANSLATED, updateCatalogue } = await load('catalogues');

const { messages } = await extract();
for (const language of TRANSLATED) {
  const open = updateCatalogue(language, messages).filter((entry) => !isTranslated(entry));
  console.log(`src/locales/${language}.po: ${open.length} of ${messages.length} to translate`);
}
