import { preferences, type KeyAction } from '$lib/device/preferences';
import type { Controls, HeldInputs, Seat } from './controls';

const ALWAYS: Record<string, KeyAction> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Escape: 'pause'
};
// A and D count both by letter and by position, which covers every keyboard layout.
const UNLESS_REMAPPED: Record<string, KeyAction> = {
  a: 'left',
  KeyA: 'left',
  d: 'right',
  KeyD: 'right'
};

export function actionOf({ key, code }: KeyboardEvent): KeyAction | undefined {
  const { keys } = preferences.current;
  const chosen = (Object.keys(keys) as KeyAction[]).find((action) => keys[action] === code);
  const usual = UNLESS_REMAPPED[key.toLowerCase()] ?? UNLESS_REMAPPED[code];
  return chosen ?? ALWAYS[key] ?? (keys[usual] ? undefined : usual);
}

/** Gamepads arrive here too, as keys. */
export function listenToKeys(
  held: HeldInputs,
  controls: Controls,
  seat: Seat,
  signal: AbortSignal
): void {
  const press = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || seat.takesKey?.(event) === false) return;
    const action = actionOf(event);
    const isConfirm = event.key === 'Enter' || event.key === ' ';
    if (action === 'left' || action === 'right') held.press(event.code, action === 'left' ? -1 : 1);
    else if (action === 'pause') {
      if (!event.repeat) controls.pause();
    } else if (isConfirm && !(event.target as Element).closest?.('button, a')) {
      if (!event.repeat) controls.confirm();
    } else if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
  };
  // Two pads send the same codes.
  const release = (event: KeyboardEvent): void => {
    if (seat.takesKey?.(event) !== false) held.release(event.code);
  };
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', release, { signal });
}
