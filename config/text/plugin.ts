import { relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { compileTranslation } from 'wuchale/compiler';
import { LANGUAGE_IDS, type Language } from '../../src/lib/core/language.ts';
import { isTranslated, keyOf, readCatalogue } from './catalogues.ts';
import { extract, type Extracted, type SourceMessage } from './extract.ts';
import { partOf } from './parts.ts';

const DYNAMIC_IMPORT = /\bimport\((["'`])[^"'`]+\1\)/g;

const fileOf = (id: string): string => normalizePath(relative('.', id));

/** A message that is not translated yet is shown in English. A test fails on it. */
function compiler(language: Language): (message: SourceMessage) => unknown {
  const catalogue = readCatalogue(language);
  return (message) => {
    const entry = catalogue.get(keyOf(message));
    const forms = isTranslated(entry) ? entry.msgstr : message.forms;
    return message.forms.length > 1 ? forms : compileTranslation(forms[0], '');
  };
}

/** Moves all text out of the page's code, into small files for each language. */
export function text(): Plugin {
  let extracted: Extracted;
  const parts = new Map<string, Set<number>>();
  return {
    name: 'text',
    apply: 'build',
    // Prerendered pages, workers, the command and the hub keep the English of the source.
    applyToEnvironment: (environment) => environment.name === 'client',
    async buildStart() {
      extracted = await extract();
    },
    transform: { order: 'pre', handler: (_, id) => extracted.files.get(fileOf(id))?.code },
    renderChunk(code, chunk) {
      const needed = new Set<string>();
      for (const [module, { renderedLength }] of Object.entries(chunk.modules)) {
        const ids = extracted.files.get(fileOf(module))?.ids;
        if (!ids || renderedLength === 0) continue;
        const part = partOf(fileOf(module), chunk.name);
        parts.set(part, new Set([...(parts.get(part) ?? []), ...ids]));
        needed.add(part);
      }
      // src/lib/device/catalogues.svelte.ts has the other end of both.
      const waiting = code.replace(DYNAMIC_IMPORT, '$&.then(globalThis.withText)');
      const list = JSON.stringify([...needed]).slice(1, -1);
      return list ? `${waiting}\n;(globalThis.neededText??=[]).push(${list});` : waiting;
    },
    generateBundle() {
      // The numbers change with the source, so each build has a folder of its own.
      const version = JSON.parse(this.environment.config.define?.__SVELTEKIT_APP_VERSION__);
      for (const language of LANGUAGE_IDS) {
        const compile = compiler(language);
        for (const [part, ids] of parts) {
          const entries = [...ids]
            .sort((a, b) => a - b)
            .flatMap((id) => [...(ids.has(id - 1) ? [] : [id]), compile(extracted.messages[id])]);
          const fileName = `_app/immutable/text/${version}/${language}/${part}.json`;
          this.emitFile({ type: 'asset', fileName, source: JSON.stringify(entries) });
        }
      }
    }
  };
}
