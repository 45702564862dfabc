export type PadButton = 'Left' | 'Right' | 'Up' | 'Down' | 'Confirm' | 'Back' | 'Start';

const DEAD_ZONE = 0.4;
/** Places in the standard layout. */
const BUTTONS: Record<PadButton, number> = {
  Confirm: 0,
  Back: 1,
  Start: 9,
  Up: 12,
  Down: 13,
  Left: 14,
  Right: 15
};
const AXES: [negative: PadButton, positive: PadButton][] = [
  ['Left', 'Right'],
  ['Up', 'Down']
];

/** Reads pads as a set of held buttons. The left stick counts as the direction pad. */
export class PadReader {
  /** Axes that have been seen at rest. Pedals and odd pads report others as held for ever. */
  private readonly centred = new Set<string>();

  held(pads: readonly (Gamepad | null)[]): Set<PadButton> {
    const held = new Set<PadButton>();
    for (const pad of pads) {
      if (!pad?.connected) continue;
      for (const [name, place] of Object.entries(BUTTONS)) {
        if (pad.buttons[place]?.pressed) held.add(name as PadButton);
      }
      AXES.forEach((ends, axis) => {
        const tilt = Math.abs(pad.axes[axis] ?? 0);
        const id = `${pad.index}.${axis}`;
        if (tilt < DEAD_ZONE) this.centred.add(id);
        else if (tilt <= 1 && this.centred.has(id)) held.add(ends[pad.axes[axis] < 0 ? 0 : 1]);
      });
    }
    return held;
  }
}
