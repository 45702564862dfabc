import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const SOURCE = 'node_modules/dexie/dist/modern/dexie.min.mjs';
const { version } = JSON.parse(readFileSync('node_modules/dexie/package.json', 'utf8'));
const FILE = `dexie-${version}.js`;

/** The page's chunks and the workers are all one folder below the file. */
const resolveId: Plugin['resolveId'] = {
  order: 'pre',
  filter: { id: /^dexie$/ },
  handler: () => ({ id: `../${FILE}`, external: 'absolute' })
};

/** Vite bundles each worker apart, so a device would otherwise store the largest library twice. */
export function sharedDexie(): Plugin {
  return {
    name: 'shared-dexie',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === 'client',
    config: () => ({ worker: { plugins: () => [{ name: 'worker-dexie', resolveId }] } }),
    resolveId,
    buildStart() {
      this.emitFile({
        type: 'asset',
        fileName: `_app/immutable/${FILE}`,
        originalFileName: SOURCE,
        source: readFileSync(SOURCE, 'utf8').replace(/\/\/# sourceMappingURL.*/, '')
      });
    }
  };
}
