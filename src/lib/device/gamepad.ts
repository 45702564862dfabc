// @wc-ignore-file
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
/** In any other layout the later places may be triggers or stick clicks. Back pauses too. */
const FIRST_BUTTONS = { Confirm: 0, Back: 1 };
const AXES: [negative: PadButton, positive: PadButton][] = [
  ['Left', 'Right'],
  ['Up', 'Down']
];
/** An unknown pad's direction pad is the last two of eight axes on Linux, and elsewhere one axis. */
const HAT = { axesOnLinux: 8, axis: 9 };
/** That axis goes round in eight steps, from -1 to 1. */
const HAT_STEPS: PadButton[][] = [
  ['Up'],
  ['Up', 'Right'],
  ['Right'],
  ['Down', 'Right'],
  ['Down'],
  ['Down', 'Left'],
  ['Left'],
  ['Up', 'Left']
];

/** Reads pads as a set of held buttons. The left stick counts as the direction pad. */
export class PadReader {
  /** Axes that have been seen at rest. Pedals and odd pads report others as held for ever. */
  private readonly centred = new Set<string>();

  held(pads: readonly (Gamepad | null)[]): Set<PadButton> {
    return new Set(pads.flatMap((pad) => (pad?.connected ? this.heldOn(pad) : [])));
  }

  private heldOn(pad: Gamepad): PadButton[] {
    const pressed = (places: object): PadButton[] =>
      Object.entries(places).flatMap(([name, place]) =>
        pad.buttons[place]?.pressed ? [name as PadButton] : []
      );
    if (pad.mapping === 'standard') return [...pressed(BUTTONS), ...this.tilted(pad, 0)];
    const hat = pad.axes.length === HAT.axesOnLinux ? this.tilted(pad, 6) : this.hat(pad);
    return [...pressed(FIRST_BUTTONS), ...this.tilted(pad, 0), ...hat];
  }

  /** Reads the pair of axes that starts at `first`. */
  private tilted({ axes, index }: Gamepad, first: number): PadButton[] {
    return AXES.flatMap((ends, at) => {
      const value = axes[first + at] ?? 0;
      const id = `${index}.${first + at}`;
      if (Math.abs(value) < DEAD_ZONE) this.centred.add(id);
      else if (Math.abs(value) <= 1 && this.centred.has(id)) return [ends[value < 0 ? 0 : 1]];
      return [];
    });
  }

  /** A hat rests above 1, which no other axis does. It may read 0 before it has any data. */
  private hat({ axes, index }: Gamepad): PadButton[] {
    const value = axes[HAT.axis];
    const id = `${index}.${HAT.axis}`;
    if (value > 1.1) this.centred.add(id);
    return (value && this.centred.has(id) && HAT_STEPS[Math.round((value + 1) * 3.5)]) || [];
  }
}
