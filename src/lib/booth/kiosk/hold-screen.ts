import { afterIdle } from '$lib/device/idle';
import { keepAwake } from '$lib/device/wake-lock';

interface KeyboardLock {
  lock?(codes: string[]): Promise<void>;
}

/** A press after this long without one is taken for the next visitor's. */
const NEXT_VISITOR_MS = 60_000;

/** Any downward drag takes an iPad out of fullscreen, and the game is played by dragging. */
const isIPad = (): boolean =>
  /iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

/** Only a press may ask for fullscreen, and an iPhone has none. */
function fillScreen(): void {
  if (document.fullscreenElement || isIPad()) return;
  document.documentElement.requestFullscreen?.({ navigationUI: 'hide' }).catch(() => undefined);
  // Escape pauses the game; without this it would also leave fullscreen.
  (navigator as { keyboard?: KeyboardLock }).keyboard?.lock?.(['Escape']).catch(() => undefined);
}

/** Asks once for each visitor, so that one who leaves fullscreen is not pulled back at every click. */
function offerFullscreen(signal: AbortSignal): void {
  let isDue = true;
  const ask = (): void => {
    if (isDue) fillScreen();
    isDue = false;
  };
  addEventListener('click', ask, { signal });
  signal.addEventListener(
    'abort',
    afterIdle(NEXT_VISITOR_MS, () => (isDue = true)),
    { once: true }
  );
}

/** Keeps an unattended screen awake, full and free of menus, until the returned function is called. */
export function holdScreen(): () => void {
  const held = new AbortController();
  const { signal } = held;
  offerFullscreen(signal);
  addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  const letSleep = keepAwake();
  return () => {
    held.abort();
    letSleep();
    if (document.fullscreenElement) void document.exitFullscreen();
  };
}
