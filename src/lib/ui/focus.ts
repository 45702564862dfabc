type Direction = 'ArrowLeft' | 'ArrowRight' | 'ArrowUp' | 'ArrowDown';

const HEADINGS: Record<Direction, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1]
};
/** How much worse it is to be off to the side than to be further along. */
const SIDEWAYS_COST = 3;

export const isDirection = (key: string): key is Direction => key in HEADINGS;

export function topLayer(): HTMLElement {
  return [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1) ?? document.body;
}

/** Moves the focus to the nearest control that lies in `direction`. False when there is none. */
export function moveFocus(direction: Direction): boolean {
  const controls = [
    ...topLayer().querySelectorAll<HTMLElement>('a[href], button, input, select, [tabindex="0"]')
  ].filter(
    (control) =>
      !control.matches(':disabled, [inert] *') &&
      control.getClientRects().length > 0 &&
      getComputedStyle(control).visibility === 'visible'
  );
  const current = controls.find((control) => control === document.activeElement);
  const next = current ? nearest(current, controls, direction) : controls[0];
  next?.focus();
  return next !== undefined;
}

function nearest(
  current: HTMLElement,
  controls: HTMLElement[],
  direction: Direction
): HTMLElement | undefined {
  const [x, y] = HEADINGS[direction];
  const from = current.getBoundingClientRect();
  const costs = controls.map((control) => {
    const to = control.getBoundingClientRect();
    const right = (to.left + to.right - from.left - from.right) / 2;
    const down = (to.top + to.bottom - from.top - from.bottom) / 2;
    const along = right * x + down * y;
    const aside = x
      ? Math.max(0, to.top - from.bottom, from.top - to.bottom) + Math.abs(down) / 10
      : Math.max(0, to.left - from.right, from.left - to.right) + Math.abs(right) / 10;
    const isBeyond = along > (x ? from.width : from.height) / 2;
    // From edge to edge, or a wide neighbour would lose to a small control in another row.
    const gap = Math.max(0, along - (x ? from.width + to.width : from.height + to.height) / 2);
    return isBeyond ? gap + aside * SIDEWAYS_COST : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? controls[costs.indexOf(least)] : undefined;
}
