import { SIDES, type Side } from '$lib/thrifty/rules/showdown/result';
import type { Command } from '$lib/thrifty/stage/protocol';
import { attachControls } from './controls';

/** The arrow keys and every pad after the first are the right-hand player's. */
function sideOfKey({ code, key, location }: KeyboardEvent): Side {
  const isRight = code.startsWith(/* @wc-ignore */ 'Pad') ? location > 0 : key.startsWith('Arrow');
  return isRight ? 1 : 0;
}

/** Lets two people steer, until the returned function is called. A finger belongs to the half where it lands. */
export function attachSplitControls(
  surface: HTMLElement,
  fieldWidth: () => number,
  send: (command: Command) => void
): () => void {
  const detachers = SIDES.map((side) =>
    attachControls(
      surface,
      () => Math.min(fieldWidth(), innerWidth / 2),
      {
        hold: (move) => send({ type: 'hold', move, side }),
        drag: (by, isNewGrip) => send({ type: 'drag', by, isNewGrip, side }),
        // One player's thumb must not take a card away while the other is reading it.
        confirm: () => undefined,
        pause: (isExcused) => send({ type: 'pause', isExcused })
      },
      { from: side / 2, to: (side + 1) / 2, takesKey: (event) => sideOfKey(event) === side }
    )
  );
  return () => detachers.forEach((detach) => detach());
}
