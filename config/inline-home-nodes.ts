import type { Plugin } from 'vite';

const ROUTE_TABLE = /generated\/client-optimized\/app\.js$/;
/** Kit's numbers for the root layout, the error page and `/`. src/hooks.server.ts has them too. */
const HOME_NODES = [0, 1, 2];
const HOME_ROUTE = '"/": [2]';

function kitHasChanged(missing: string): Error {
  return new Error(
    `config/inline-home-nodes.ts did not find ${missing} in Kit's generated code. See docs/build.md.`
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
 * Kit fetches a file for the layout and one for the page before it starts, which costs a round trip.
 * It has no option against that, so this makes their imports static in its generated route table.
 */
export function inlineHomeNodes(): Plugin {
  return {
    name: 'inline-home-nodes',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === 'client',
    transform: { filter: { id: ROUTE_TABLE }, handler: withStaticHomeNodes },
    buildEnd(error) {
      const hasTable = [...this.getModuleIds()].some((id) => ROUTE_TABLE.test(id));
      if (!error && !hasTable) throw kitHasChanged('the route table');
    }
  };
}
