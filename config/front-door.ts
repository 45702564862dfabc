import type { Plugin, Rolldown } from 'vite';

/** The modules that `/` starts from: the router, the layout, the error page and the page itself. */
const ROOTS = /kit\/src\/runtime\/client\/entry\.js$|routes\/\+(layout|error|page)\.svelte$/;

/**
 * Puts all that the first screen imports into one script and one style sheet. The two dozen small
 * files that it would otherwise be compress badly, and queue up on a slow connection.
 */
export function frontDoor(): Plugin {
  const front = new Set<string>();
  return {
    name: 'front-door-chunk',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === 'client',
    buildEnd() {
      front.clear();
      for (const id of this.getModuleIds()) if (ROOTS.test(id)) front.add(id);
      // A set visits what is added while it is being walked.
      for (const id of front)
        this.getModuleInfo(id)?.importedIds.forEach((next) => front.add(next));
    },
    outputOptions: (options): Rolldown.OutputOptions => ({
      ...options,
      codeSplitting: { groups: [{ name: 'front', test: (id) => front.has(id) }] }
    })
  };
}
