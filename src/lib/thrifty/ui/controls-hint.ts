import { lastInput } from '$lib/device/last-input.svelte';
import { preferences } from '$lib/device/preferences';
import type { Mode } from '$lib/thrifty/rules/setup';

export function controlsHint(mode: Mode): string {
  if (lastInput.kind === 'keyboard')
    return `Move with ${mode === 'coop' ? 'A and D' : 'the arrow keys'}`;
  if (lastInput.kind === 'gamepad') return 'Move with the stick or the pad';
  const how = preferences.current.touch === 'drag' ? 'Drag anywhere' : 'Hold a side';
  return lastInput.kind === 'mouse' ? `${how}, or use the arrow keys` : `${how} to move`;
}
