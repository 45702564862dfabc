import type { Plugin, Rolldown } from 'vite';

const ROUTER = /kit\/src\/runtime\/client\/entry\.js$/;
const ROUTE_TABLE = /generated\/client-optimized\/app\.js$/;
/** Svelte's index names all of its runtime, but the first screen calls none of these. */
const SPARE_RUNTIME =
  /svelte\/src\/internal\/client\/dom\/(blocks\/(await|css-props|each|svelte-element)|elements\/bindings\/(input|select|size))\.js$/;

/** Kit would fetch the layout, the error page and `/` before it starts, at a connection each. */
function withFrontNodes(table: string): string {
  return [0, 1, 2].reduce(
    (code, node) =>
      `import * as node${node} from './nodes/${node}';${code.replace(`import('./nodes/${node}')`, `Promise.resolve(node${node})`)}`,
    table
  );
}

function importedFrom(context: Rolldown.PluginContext, roots: string[]): string[] {
  const found = new Set(roots);
  // A set visits what is added while it is being walked.
  for (const id of found) context.getModuleInfo(id)?.importedIds.forEach((next) => found.add(next));
  return [...found];
}

/**
 * Packs `/` into a few downloads, in the order in which it needs them. The hundred small files that
 * it would otherwise be compress badly, and queue up on a slow connection.
 */
export function frontDoor(): Plugin {
  const chunks = new Map<string, string>();
  return {
    name: 'front-door-chunks',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === 'client',
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    transform: {
      filter: { id: [SPARE_RUNTIME, ROUTE_TABLE] },
      handler: (code, id) =>
        ROUTE_TABLE.test(id) ? withFrontNodes(code) : { moduleSideEffects: false }
    },
    buildEnd() {
      const all = [...this.getModuleIds()];
      const from = (root: RegExp): string[] =>
        importedFrom(
          this,
          all.filter((id) => root.test(id))
        );
      const pack = (name: string, ids: string[]): void =>
        ids.forEach((id) => chunks.has(id) || chunks.set(id, name));
      const isThrifty = (id: string): boolean => id.includes('/src/lib/thrifty/');
      const needsPackage = (id: string): boolean =>
        importedFrom(this, [id]).some((one) => one.includes('/node_modules/') && !chunks.has(one));

      chunks.clear();
      pack(
        'common',
        all.filter((id) => SPARE_RUNTIME.test(id))
      );
      pack('front', [...from(ROUTER), ...from(ROUTE_TABLE)]);
      const [early, later] = [from(/\/early-parts\.ts$/), from(/\/later-parts\.ts$/)];
      // The other games share this one, so it has nothing of Thrifty's and no further package.
      pack(
        'common',
        [...early, ...later].filter((id) => !isThrifty(id) && !needsPackage(id))
      );
      pack('early', early.filter(isThrifty));
      pack('later', later.filter(isThrifty));
    },
    outputOptions: (options): Rolldown.OutputOptions => ({
      ...options,
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: (id) => chunks.get(id) }]
      }
    })
  };
}
