import { lastInput } from '$lib/device/last-input.svelte';
import { preferences } from '$lib/device/preferences';
import { venue } from '$lib/event/venue.svelte';
import { keyLabel } from '$lib/thrifty/input/key-labels';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import type { StageReport } from '$lib/thrifty/stage/protocol';

export function controlsHint({ hold }: ModeRules): string {
  if (lastInput.kind === 'keyboard') {
    const [left, right] = [keyLabel('left'), keyLabel('right')];
    // In Co-op the arrow keys are the second player's.
    return hold && left && right ? `Move with ${left} and ${right}` : 'Move with the arrow keys';
  }
  if (lastInput.kind === 'gamepad') return 'Move with the stick or the pad';
  const drags = preferences.current.touch === 'drag';
  if (lastInput.kind === 'mouse')
    return drags ? 'Drag anywhere, or use the arrow keys' : 'Hold a side, or use the arrow keys';
  return drags ? 'Drag anywhere to move' : 'Hold a side to move';
}

export const isDragged = (): boolean => !lastInput.hasKeys && preferences.current.touch === 'drag';

const hintsKey = (): 'hintsSeen' | 'hintsSeenThisTurn' =>
  venue.policy.remembersPlayer ? 'hintsSeen' : 'hintsSeenThisTurn';

export const hintsSeen = (): string[] => preferences.current[hintsKey()];

export function noteHintsSeen({ cues }: StageReport): void {
  for (const cue of cues) {
    if (cue.type === 'hinted' && !hintsSeen().includes(cue.hint))
      preferences.update({ [hintsKey()]: [...hintsSeen(), cue.hint] });
  }
}
