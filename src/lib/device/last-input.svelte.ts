import { onInput } from './idle';

export type InputKind = 'touch' | 'mouse' | 'keyboard' | 'gamepad';

/** What the person last used, so that hints and name entry can suit it. */
class LastInput {
  kind = $state<InputKind>('mouse');

  get hasKeys(): boolean {
    return this.kind === 'keyboard' || this.kind === 'gamepad';
  }

  watch(): void {
    if (matchMedia('(pointer: coarse)').matches) this.kind = 'touch';
    onInput((event) => {
      if (event instanceof KeyboardEvent) {
        // An on-screen keyboard sends keys too, but with no code.
        if (event.code) this.kind = event.code.startsWith('Pad') ? 'gamepad' : 'keyboard';
      } else if (event.type === 'pointerdown') {
        this.kind = (event as PointerEvent).pointerType === 'mouse' ? 'mouse' : 'touch';
      }
    });
  }
}

export const lastInput = new LastInput();
