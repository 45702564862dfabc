// Copies of the app under one host name share the browser's storage, so each adds its path to every
// name. docs/publish.md says which copy keeps the plain names, under which version 0.1.0 stored.

/** For each copy's path, whether it uses the plain names. It is decided on the first visit. */
const COPIES_KEY = 'thrifty-copies.1';

/** Workers import this file too, and are compiled without the DOM's types. */
export interface Page {
  document: { querySelector(selector: string): { href: string; text: string } | null };
  navigator: { serviceWorker?: { controller: { scriptURL: string } | null } };
  localStorage: {
    getItem(key: string): string | null;
    setItem(key: string, value: string): void;
  };
  isSecureContext: boolean;
}

/** What the copy at `root` adds to its names. `eventId` is that of the event that is built into it. */
export function chooseSuffix(page: Page, root: URL, eventId?: string): string {
  let hasPlainNames = !eventId;
  try {
    const { localStorage } = page;
    const copies: Record<string, boolean> = JSON.parse(localStorage.getItem(COPIES_KEY) ?? '{}');
    const wasInstalledHere = page.navigator.serviceWorker?.controller?.scriptURL === `${root}sw.js`;
    const mayHaveBeenHere =
      !eventId ||
      !page.isSecureContext ||
      !!localStorage.getItem('thrifty.venue.1')?.includes(eventId);
    hasPlainNames = copies[root.pathname] ??=
      wasInstalledHere || (mayHaveBeenHere && !Object.values(copies).includes(true));
    localStorage.setItem(COPIES_KEY, JSON.stringify(copies));
  } catch {
    // Storage is full or refused, so the next visit decides again.
  }
  return hasPlainNames ? '' : `@${root.pathname}`;
}

const scope = globalThis as unknown as Partial<Page> & { name?: string };
const manifest = scope.document?.querySelector('[rel=manifest]');

/** The address of this copy's home page. Only a page has it. */
export const siteRoot = manifest && new URL('.', manifest.href);

/** The event that is built into a published site. `venue` gives it its full type. */
export const builtInEvent: { id: string } | null = JSON.parse(
  scope.document?.querySelector('#thrifty-site')?.text ?? 'null'
);

/** Start each worker with this as its `name`, because a worker cannot work it out. */
export const storageSuffix = siteRoot
  ? chooseSuffix(scope as Page, siteRoot, builtInEvent?.id)
  : (scope.name ?? '');

/** This copy's name for a database, a channel, a window or a group of keys. */
export const storageName = (name: string): string => name + storageSuffix;
