import type { Move } from '$lib/thrifty/rules/round';
import type { Controls, Held } from './controls';

// A and D count both by letter and by position, which covers every keyboard layout.
const MOVES: Record<string, Move> = {
  arrowleft: -1,
  a: -1,
  KeyA: -1,
  arrowright: 1,
  d: 1,
  KeyD: 1
};

/** Gamepads arrive here too, as keys. */
export function listenToKeys(held: Held, controls: Controls, signal: AbortSignal): void {
  const press = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = MOVES[event.key.toLowerCase()] ?? MOVES[event.code];
    const isConfirm = event.key === 'Enter' || event.key === ' ';
    if (move) held.press(event.code, move);
    else if (event.key === 'Escape') {
      if (!event.repeat) controls.pause();
    } else if (isConfirm && !(event.target as Element).closest?.('button, a')) {
      if (!event.repeat) controls.confirm();
    } else if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
  };
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', (event) => held.release(event.code), { signal });
}
