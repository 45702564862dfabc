import { newId } from '$lib/device/identity';
import { localKeys, readLocal, removeLocal, writeLocal } from '$lib/device/local';

// A device finishes a prize only when none of its windows has a game that is still to be named.
const PREFIX = 'playing.1.';
const RENEW_MS = 10_000;
/** A hidden window's timers run once a minute. After this long, the window has gone. */
const STALE_MS = 90_000;

/** This window needs no mark of its own, which a sleep or a change of the clock would make stale. */
let marksHere = 0;

/** Tells every window that a game is being played or named here, until the result is called. */
export function markPlaying(): () => void {
  const key = PREFIX + newId();
  const renew = (): unknown => writeLocal(key, Date.now());
  const clear = (): void => removeLocal(key);
  const timer = setInterval(renew, RENEW_MS);
  marksHere++;
  renew();
  addEventListener('pagehide', clear);
  return () => {
    marksHere--;
    clearInterval(timer);
    removeEventListener('pagehide', clear);
    clear();
  };
}

export function isAnyonePlaying(): boolean {
  const keys = localKeys().filter((key) => key.startsWith(PREFIX));
  const stale = keys.filter((key) => !(Math.abs(Date.now() - Number(readLocal(key))) < STALE_MS));
  stale.forEach(removeLocal);
  return marksHere > 0 || stale.length < keys.length;
}
