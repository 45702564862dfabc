// Chromium polls for gamepads 250 times a second, even if there is none. It starts when a page asks
// for them or listens for one, and stops only when the last such listener is removed. So a device
// that has had no pad lately listens for a moment at a time.
import { readLocal, writeLocal } from './local';

const GLANCE = { everyMs: 500, forMs: 25 };
/** Android gives the page a pad's buttons as keys while nothing listens, so a glance misses them. */
const AFTER_KEY_MS = 3000;
const LAST_SEEN = 'pad-seen.1';
const REMEMBER_MS = 7 * 24 * 3_600_000;

/** Calls `onPad` whenever a gamepad turns up. */
export function watchForPads(onPad: () => void): void {
  if (!navigator.getGamepads) return;
  let hasPad = Date.now() - Number(readLocal(LAST_SEEN)) < REMEMBER_MS;
  let timer: ReturnType<typeof setTimeout>;

  function found(): void {
    hasPad = true;
    writeLocal(LAST_SEEN, Date.now());
    onPad();
  }

  function listen(forMs: number): void {
    clearTimeout(timer);
    addEventListener('gamepadconnected', found);
    timer = setTimeout(rest, forMs);
  }

  function rest(): void {
    // A pad that was there before the listener fires no event.
    if (navigator.getGamepads().some(Boolean)) found();
    if (hasPad) return;
    removeEventListener('gamepadconnected', found);
    timer = setTimeout(listen, GLANCE.everyMs, GLANCE.forMs);
  }

  addEventListener('keydown', () => hasPad || listen(AFTER_KEY_MS), true);
  listen(0);
}
