/** A press this soon after another was made before its result could be seen. */
const SOON_MS = 400;
const FINGER_PIXELS = 40;

const controlOf = (target: EventTarget | null): Element | null | undefined =>
  (target as Element | null)?.closest?.('a, button, input, label, select, summary, textarea');

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

interface Tap {
  down: PointerEvent;
  control: ReturnType<typeof controlOf>;
}

/** Whether `second` landed on something that came under the finger after `first`. */
function isStray({ down, control }: Tap, second: Tap, clickCount: number): boolean {
  const distance = Math.hypot(second.down.x - down.x, second.down.y - down.y);
  return (
    // The system counts a mouse's double clicks, but not always a finger's.
    (clickCount > 1 || second.down.pointerType !== 'mouse') &&
    second.down.timeStamp - down.timeStamp < SOON_MS &&
    distance <= FINGER_PIXELS &&
    second.control !== control &&
    controlOf(document.elementFromPoint(down.x, down.y)) !== control
  );
}

/**
 * Keeps the second half of a double tap, Enter or Space from whatever the first half opened or
 * uncovered. Pressing one control again, or its neighbour, is never held up.
 */
export function ignoreStraySecondPresses(): void {
  let earlierTap: Tap | undefined;
  let tap: Tap | undefined;
  let lastKey: KeyboardEvent | undefined;

  function onPointerDown(down: PointerEvent): void {
    earlierTap = tap;
    tap = { down, control: controlOf(down.target) };
    lastKey = undefined;
  }

  function onTap(event: MouseEvent): void {
    // A click with no count comes from a key or a screen reader.
    if (!event.detail || !earlierTap || !tap || !isStray(earlierTap, tap, event.detail)) return;
    ignore(event);
    // A third tap is then measured against the one that counted.
    if (event.type === 'click') tap = earlierTap;
  }

  function onKey(event: KeyboardEvent): void {
    const isStrayKey =
      ['Enter', ' '].includes(event.key) &&
      event.key === lastKey?.key &&
      event.target !== lastKey.target &&
      (event.repeat || event.timeStamp - lastKey.timeStamp < SOON_MS);
    if (isStrayKey) ignore(event);
    else lastKey = event;
  }

  addEventListener('pointerdown', onPointerDown, true);
  // This is what focuses a field or opens a list.
  addEventListener('mousedown', onTap, true);
  addEventListener('click', onTap, true);
  addEventListener('keydown', onKey, true);
}
