import { PadReader, type PadButton } from '$lib/device/gamepad';
import { isDirection, moveFocus, topLayer } from './focus';

const KEYS: Record<PadButton, string> = {
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Confirm: 'Enter',
  Back: 'Escape',
  Start: 'Escape'
};
const REPEAT = { afterMs: 380, everyMs: 130 };
const SCROLL_PIXELS = 120;

/** False when a listener took the key. The event's `location` says which pad it was, from 0. */
function dispatch(type: string, button: PadButton, location: number, repeat = false): boolean {
  const init = {
    key: KEYS[button],
    code: `Pad${button}`,
    location,
    repeat,
    bubbles: true,
    cancelable: true
  };
  return (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent(type, init));
}

/** A made-up key does nothing by itself, so this does what a menu would expect of it. */
function press(button: PadButton, pad: number, repeat: boolean): void {
  if (!dispatch('keydown', button, pad, repeat)) return;
  const key = KEYS[button];
  const focused = document.activeElement as HTMLElement | null;
  if (isDirection(key)) {
    const top = { Up: -SCROLL_PIXELS, Down: SCROLL_PIXELS }[button as string];
    const before = focused?.scrollTop;
    if (top) focused?.scrollBy({ top });
    if (focused?.scrollTop === before) moveFocus(key);
  } else if (key === 'Enter') {
    focused?.click();
  } else {
    const layer = topLayer();
    if (layer instanceof HTMLDialogElement) layer.close();
  }
}

let isPolling = false;

/** Turns gamepads into key events, so that whatever works by keyboard works by pad. */
export function pollPads(): void {
  if (isPolling) return;
  isPolling = true;
  const reader = new PadReader();
  /** For each pad, when each of its held buttons is next to repeat. */
  const repeats: Map<PadButton, number>[] = [];

  const poll = (now: number): void => {
    const pads = navigator.getGamepads().filter(Boolean);
    while (repeats.length < pads.length) repeats.push(new Map());
    repeats.forEach((repeatAt, pad) => {
      const held = reader.held([pads[pad]]);
      for (const button of repeatAt.keys()) {
        if (!held.has(button) && repeatAt.delete(button)) dispatch('keyup', button, pad);
      }
      for (const button of held) {
        const due = repeatAt.get(button);
        if (due !== undefined && (now < due || !isDirection(KEYS[button]))) continue;
        repeatAt.set(button, now + (due === undefined ? REPEAT.afterMs : REPEAT.everyMs));
        press(button, pad, due !== undefined);
      }
    });
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };
  poll(performance.now());
}
