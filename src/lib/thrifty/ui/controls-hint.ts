import { lastInput } from '$lib/device/last-input.svelte';
import { preferences } from '$lib/device/preferences';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';

export function controlsHint({ hold }: ModeRules): string {
  // In Co-op the arrow keys are the second player's.
  if (lastInput.kind === 'keyboard') return hold ? 'Move with A and D' : 'Move with the arrow keys';
  if (lastInput.kind === 'gamepad') return 'Move with the stick or the pad';
  const drags = preferences.current.touch === 'drag';
  if (lastInput.kind === 'mouse')
    return drags ? 'Drag anywhere, or use the arrow keys' : 'Hold a side, or use the arrow keys';
  return drags ? 'Drag anywhere to move' : 'Hold a side to move';
}
