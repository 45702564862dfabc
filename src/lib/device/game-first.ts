// A game goes ahead of the offline download. A Web Lock tells the service worker that one is running,
// and the browser frees it if the window closes.
const LOCK = 'thrifty-game';

/** Holds the download back until the returned function is called. */
export function holdDownloads(): () => void {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  navigator.locks?.request(LOCK, { mode: 'shared' }, () => released).catch(() => undefined);
  return release;
}

/** Resolves once no window is running a game, or `giveUp` is aborted. */
export async function betweenGames(giveUp?: AbortSignal): Promise<void> {
  await navigator.locks?.request(LOCK, { signal: giveUp }, () => undefined).catch(() => undefined);
}
