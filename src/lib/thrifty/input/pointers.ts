import { preferences } from '$lib/device/preferences';
import type { Controls, HeldInputs, Seat } from './controls';

/** Touch, pen and mouse: a relative drag that starts anywhere, or holding one side. */
export function listenToPointers(
  surface: HTMLElement,
  fieldWidth: () => number,
  held: HeldInputs,
  controls: Controls,
  seat: Seat,
  signal: AbortSignal
): void {
  const lastX = new Map<number, number>();
  // Measured once a grip, because measuring on every move makes the page work out its styles.
  let width = 1;
  let isNewGrip = false;
  const isDragging = (): boolean => preferences.current.touch === 'drag';
  const holdSide = ({ pointerId, clientX }: PointerEvent): void =>
    held.press(
      /* @wc-ignore */ `pointer ${pointerId}`,
      clientX < (innerWidth * (seat.from + seat.to)) / 2 ? -1 : 1
    );

  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || (event.target as Element).closest('button, a')) return;
    const across = event.clientX / innerWidth;
    if (across < seat.from || across >= seat.to) return;
    isNewGrip = true;
    lastX.set(event.pointerId, event.clientX);
    width = fieldWidth();
    controls.confirm();
    if (!isDragging()) holdSide(event);
  };

  const move = (event: PointerEvent): void => {
    const from = lastX.get(event.pointerId);
    if (from === undefined || from === event.clientX) return;
    lastX.set(event.pointerId, event.clientX);
    // Any finger may drag, so a thumb resting on the glass does not block the one that plays.
    if (isDragging()) controls.drag((event.clientX - from) / width, isNewGrip);
    else holdSide(event);
    isNewGrip = false;
  };

  const release = ({ pointerId, type }: PointerEvent): void => {
    if (lastX.delete(pointerId) && type === 'pointercancel' && isDragging()) controls.hold(0);
    held.release(/* @wc-ignore */ `pointer ${pointerId}`);
  };

  surface.addEventListener('pointerdown', press, { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });
  // Without its press, a clicked button takes no focus, and so leaves Space to the game.
  for (const type of ['contextmenu', 'mousedown']) {
    surface.addEventListener(type, (event) => event.preventDefault(), { signal });
  }
}
