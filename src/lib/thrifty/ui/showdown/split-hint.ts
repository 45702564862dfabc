import { lastInput } from '$lib/device/last-input.svelte';
import { preferences } from '$lib/device/preferences';
import { keyLabel } from '$lib/thrifty/input/key-labels';

export function splitControlsHint(): string {
  if (lastInput.kind === 'gamepad')
    return 'Left has the first pad. Right has the second pad, or the arrow keys.';
  if (lastInput.kind !== 'touch')
    return `Left moves with ${keyLabel('left') ?? 'A'} and ${keyLabel('right') ?? 'D'}. Right moves with the arrow keys.`;
  if (innerWidth < innerHeight && innerWidth < 600)
    return 'Each of you steers on your own half. Turn the phone on its side for bigger fields.';
  return preferences.current.touch === 'drag'
    ? 'Each of you drags on your own half.'
    : 'Each of you holds a side of your own half.';
}
