// @wc-ignore-file
export type InputKind = 'touch' | 'mouse' | 'keyboard' | 'gamepad';

/** What the person last used, so that hints and name entry can suit it. */
class LastInput {
  kind = $state<InputKind>('mouse');

  get hasKeys(): boolean {
    return this.kind === 'keyboard' || this.kind === 'gamepad';
  }

  watch(): void {
    if (matchMedia('(pointer: coarse)').matches) this.kind = 'touch';
    const onKey = ({ code }: KeyboardEvent): void => {
      // An on-screen keyboard sends keys too, but with no code.
      if (code) this.kind = code.startsWith('Pad') ? 'gamepad' : 'keyboard';
    };
    const onPointer = ({ pointerType }: PointerEvent): void => {
      this.kind = pointerType === 'mouse' ? 'mouse' : 'touch';
    };
    addEventListener('keydown', onKey, true);
    addEventListener('pointerdown', onPointer, true);
  }
}

export const lastInput = new LastInput();
