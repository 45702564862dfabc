import type { Move } from '$lib/thrifty/rules/round';
import { listenToKeys } from './keys';
import { listenToPointers } from './pointers';

export interface Controls {
  hold(move: Move): void;
  /** `by` is a share of the field's width. */
  drag(by: number, isNewGrip: boolean): void;
  confirm(): void;
  pause(isExcused?: boolean): void;
}

/** One player's part of the screen, as shares of its width, and of the keys. */
export interface Seat {
  from: number;
  to: number;
  takesKey?(event: KeyboardEvent): boolean;
}

/** Everything that is held down, by id. The latest one steers. */
export class HeldInputs {
  private readonly moves = new Map<string, Move>();

  constructor(private readonly onChange: (move: Move) => void) {}

  press(id: string, move: Move): void {
    if (this.moves.get(id) === move) return;
    this.moves.delete(id);
    this.moves.set(id, move);
    this.onChange(move);
  }

  release(id: string): void {
    if (this.moves.delete(id)) this.onChange([...this.moves.values()].at(-1) ?? 0);
  }
}

/** Lets a person steer from anywhere on `surface`, until the returned function is called. */
export function attachControls(
  surface: HTMLElement,
  fieldWidth: () => number,
  controls: Controls,
  seat: Seat = { from: 0, to: 1 }
): () => void {
  const detach = new AbortController();
  const { signal } = detach;
  const held = new HeldInputs(controls.hold);
  listenToKeys(held, controls, seat, signal);
  listenToPointers(surface, fieldWidth, held, controls, seat, signal);
  // A release may never arrive after any of these. Pausing detaches, which lets go of everything.
  addEventListener('blur', () => controls.pause(), { signal });
  addEventListener('gamepaddisconnected', () => controls.pause(true), { signal });
  // The field changes size under the player's finger.
  addEventListener('fullscreenchange', () => document.fullscreenElement || controls.pause(true), {
    signal
  });
  document.addEventListener('visibilitychange', () => controls.pause(), { signal });
  return () => {
    detach.abort();
    controls.hold(0);
  };
}
