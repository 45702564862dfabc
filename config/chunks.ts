import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

const idOf = (path: string): string => normalizePath(resolve(path));

const ROUTES = `${idOf('src/routes')}/`;
const THRIFTY = `${idOf('src/lib/thrifty')}/`;
const HOME_PAGE = idOf('src/routes/+page.svelte');
const EARLY_PARTS = idOf('src/lib/thrifty/ui/early-parts.ts');
const LATER_PARTS = idOf('src/lib/thrifty/ui/later-parts.ts');
const QUEST_PAGE = idOf('src/routes/quest/+page.svelte');
/** The layout loads these after the first screen. */
const ON_EVERY_PAGE = ['device/offline.svelte.ts', 'thrifty/runs/start.svelte.ts'].map((path) =>
  idOf(`src/lib/${path}`)
);
const SMALLEST_GAME = [idOf('src/routes/riskbag/+page.svelte'), ...ON_EVERY_PAGE];

/**
 * Parts of Svelte that only later screens use. Every component imports all of Svelte through one
 * file, so the imports alone would put them in the first chunk.
 */
const LATER_SVELTE =
  /\/svelte\/src\/internal\/client\/dom\/.*\/(each|await|svelte-element|input)\.js$/;

type Graph = Pick<Rolldown.PluginContext, 'getModuleIds' | 'getModuleInfo'>;

/** These modules, and all that they import statically. */
function withImports(graph: Graph, roots: string[]): string[] {
  const found = new Set(roots);
  // A set visits what is added while it is being walked.
  for (const id of found) graph.getModuleInfo(id)?.importedIds.forEach((next) => found.add(next));
  return [...found];
}

/** Kit has an entry for its router and one for each route. `/` needs all but the other routes. */
function homeEntries(graph: Graph): string[] {
  const isOtherRoute = (id: string): boolean =>
    id.startsWith(ROUTES) && id.includes('/', ROUTES.length);
  return [...graph.getModuleIds()].filter((id) => {
    const info = graph.getModuleInfo(id);
    return info?.isEntry && !info.importedIds.some(isOtherRoute);
  });
}

/** The name of the chunk for each module that `/` uses. The bundler places the others. */
export function assignChunks(graph: Graph): Map<string, string> {
  const chunks = new Map<string, string>();
  function assign(name: string, ids: string[]): void {
    for (const id of ids) if (!chunks.has(id)) chunks.set(id, name);
  }

  const first = withImports(graph, homeEntries(graph));
  assign(
    'common',
    first.filter((id) => LATER_SVELTE.test(id))
  );
  assign('first', first);

  const early = withImports(graph, [EARLY_PARTS]);
  const later = withImports(graph, [LATER_PARTS]);
  const isThrifty = (id: string): boolean => id.startsWith(THRIFTY);
  const isNewPackage = (id: string): boolean => id.includes('/node_modules/') && !chunks.has(id);
  // The other games load `common` too, so it holds nothing of Thrifty's and no further package.
  const isCommon = (id: string): boolean =>
    !isThrifty(id) && !withImports(graph, [id]).some(isNewPackage);
  const shared = [...early, ...later].filter(isCommon);
  const basics = new Set([...early, ...withImports(graph, SMALLEST_GAME)]);
  const quest = new Set(withImports(graph, [QUEST_PAGE, ...ON_EVERY_PAGE]));
  // A chunk brings its text along, so what Savings Quest does not use stays out of `common`.
  for (const id of shared) if (basics.has(id)) assign(quest.has(id) ? 'common' : 'basics', [id]);
  assign(
    'forms',
    shared.filter((id) => quest.has(id))
  );
  assign('utilities', shared);
  assign('early', early.filter(isThrifty));
  assign('later', later.filter(isThrifty));

  const expected = { first: HOME_PAGE, early: EARLY_PARTS, later: LATER_PARTS };
  for (const [name, id] of Object.entries(expected)) {
    if (graph.getModuleInfo(id) && chunks.get(id) === name) continue;
    throw new Error(
      `config/chunks.ts expects ${id} in the chunk "${name}". ` +
        'The file has moved, or an earlier chunk imports it statically.'
    );
  }
  return chunks;
}

/**
 * Packs `/` into a few downloads, in the order in which it needs them. The hundred small files that
 * it would otherwise be compress badly, and queue up on a slow connection.
 */
export function homeChunks(): Plugin {
  let chunks = new Map<string, string>();
  return {
    name: 'home-chunks',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === 'client',
    // Rolldown requires this of groups that do not take in their dependencies.
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    // Otherwise the first chunk would import them for their side effects, of which they have none.
    transform: {
      filter: { id: LATER_SVELTE },
      handler: (code) => ({ code, map: null, moduleSideEffects: false })
    },
    buildEnd(error) {
      if (!error) chunks = assignChunks(this);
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
