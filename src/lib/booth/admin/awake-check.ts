/** Why the screen may go to sleep, or null if it stays on. */
export function awakeProblem(isLockHeld: boolean): string | null {
  // Before iOS 18.4 an installed app is granted a lock that does nothing. An iPad does not tell its
  // version, but `Iterator` came with the same one.
  // @wc-ignore
  const isLockIgnored = (navigator as { standalone?: boolean }).standalone && !('Iterator' in self);
  if (!navigator.wakeLock || isLockIgnored)
    return 'The app cannot keep it on. Set Auto-Lock or screen timeout to Never.';
  return isLockHeld
    ? null
    : 'The app is not keeping it on. Tap anywhere to ask again. If that does not help, set Auto-Lock or screen timeout to Never.';
}
