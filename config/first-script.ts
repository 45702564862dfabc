import { basename } from 'node:path';
import type { Manifest, Plugin, Rolldown } from 'vite';

const ROUTE_TABLE = /generated\/client-optimized\/app\.js$/;
/** Kit's numbers for the root layout, the error page and `/`. */
const HOME_NODES = [0, 1, 2];
const HOME_ROUTE = '"/": [2]';
const HOME_ENTRY = /^(entry\/(start|app)|nodes\/[012])$/;
const ONLY_EXPORTS = /^export({[^}]*})from"[^"]+";\s*$/;
/** It counts only in a file's first line, and Vite writes above a banner. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad';

function kitHasChanged(missing: string): Error {
  return new Error(
    `config/first-script.ts did not find ${missing} in Kit's generated code. See docs/build.md.`
  );
}

export function withStaticHomeNodes(table: string): string {
  if (!table.includes(HOME_ROUTE)) throw kitHasChanged(HOME_ROUTE);
  let code = table;
  for (const node of HOME_NODES) {
    const lazyImport = `import('./nodes/${node}')`;
    if (!code.includes(lazyImport)) throw kitHasChanged(lazyImport);
    code = code.replace(lazyImport, `Promise.resolve(node${node})`);
    code += `\nimport * as node${node} from './nodes/${node}';`;
  }
  return code;
}

/**
 * Kit's entries for `/` only pass on what the first chunk exports. This lets that chunk export it
 * under the entries' names, and points the manifest at it, from which Kit writes each page.
 */
function foldEntries(bundle: Rolldown.OutputBundle): void {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const first = chunks.find(({ name }) => name === 'first');
  const list = bundle['.vite/manifest.json'];
  if (!first || list?.type !== 'asset') throw kitHasChanged('the manifest');
  const manifest: Manifest = JSON.parse(String(list.source));
  for (const { name, code, fileName } of chunks.filter(({ name }) => HOME_ENTRY.test(name))) {
    const names = ONLY_EXPORTS.exec(code)?.[1];
    if (!names) throw kitHasChanged(`an entry "${name}" that only exports`);
    if (name.startsWith('entry/'))
      first.code += `\nexport${names}from"./${basename(first.fileName)}";`;
    for (const entry of Object.values(manifest))
      if (entry.file === fileName) entry.file = first.fileName;
    Reflect.deleteProperty(bundle, fileName);
  }
  list.source = JSON.stringify(manifest);
  first.code = `${COMPILE_AT_ONCE}\n${first.code}`;
}

/**
 * Kit starts from five tiny files: the router, the route table, the layout, the error page and `/`.
 * They would cost connections and a round trip, and it has no option against them.
 */
export function firstScript(): Plugin {
  return {
    name: 'first-script',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === 'client',
    transform: { filter: { id: ROUTE_TABLE }, handler: withStaticHomeNodes },
    generateBundle: { order: 'post', handler: (_, bundle) => foldEntries(bundle) },
    buildEnd(error) {
      const hasTable = [...this.getModuleIds()].some((id) => ROUTE_TABLE.test(id));
      if (!error && !hasTable) throw kitHasChanged('the route table');
    }
  };
}
