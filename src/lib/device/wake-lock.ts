/**
 * Keeps the screen on until the returned function is called, where the browser allows it.
 * `onChange` is told whenever the lock is granted, refused or taken away.
 */
export function keepAwake(onChange?: (isHeld: boolean) => void): () => void {
  const stop = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const lose = (): undefined => {
    lock = undefined;
    onChange?.(false);
  };
  const request = (): void => {
    if (document.hidden) return;
    lock ??= navigator.wakeLock?.request('screen').then((sentinel) => {
      sentinel.onrelease = lose;
      onChange?.(true);
      return sentinel;
    }, lose);
  };
  request();
  // A hidden page loses its lock, and WebKit grants one only after a press.
  for (const type of ['visibilitychange', 'pointerup', 'keyup'])
    addEventListener(type, request, { signal: stop.signal });
  return () => {
    stop.abort();
    void lock?.then((sentinel) => sentinel?.release());
  };
}
