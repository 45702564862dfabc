import { keepAwake } from '$lib/device/wake-lock';

interface KeyboardLock {
  lock?(codes: string[]): Promise<void>;
}

/** Only a press may ask for fullscreen, and an iPhone has none. */
function fillScreen(): void {
  if (document.fullscreenElement) return;
  document.documentElement.requestFullscreen?.({ navigationUI: 'hide' }).catch(() => undefined);
  // Escape pauses the game; without this it would also leave fullscreen.
  (navigator as { keyboard?: KeyboardLock }).keyboard?.lock?.(['Escape']).catch(() => undefined);
}

/** Keeps an unattended screen awake, full and free of menus, until the returned function is called. */
export function holdScreen(): () => void {
  const held = new AbortController();
  const { signal } = held;
  addEventListener('click', fillScreen, { signal });
  addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  const letSleep = keepAwake();
  return () => {
    held.abort();
    letSleep();
    if (document.fullscreenElement) void document.exitFullscreen();
  };
}
