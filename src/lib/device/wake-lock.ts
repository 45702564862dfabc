/** Keeps the screen on until the returned function is called, where the browser allows it. */
export function keepAwake(onAnswer?: (granted: boolean) => void): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser releases the lock whenever the page is hidden.
  const request = (): void => {
    if (document.hidden) return;
    lock = Promise.resolve(navigator.wakeLock?.request('screen')).catch(() => undefined);
    void lock.then((sentinel) => onAnswer?.(sentinel !== undefined));
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((sentinel) => sentinel?.release());
  };
}
