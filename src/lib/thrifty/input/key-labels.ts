import { preferences, type KeyAction } from '$lib/device/preferences';

const USUAL = { left: 'A', right: 'D', pause: 'Escape' };

/** What is printed on the key for `action`, unless that key was given to another action. */
export function keyLabel(action: KeyAction): string | undefined {
  const { keys, keyLabels } = preferences.current;
  const labelOf = (code: string): string => keyLabels[code] ?? code.replace(/^(Key|Digit)/, '');
  if (keys[action]) return labelOf(keys[action]);
  return Object.values(keys).map(labelOf).includes(USUAL[action]) ? undefined : USUAL[action];
}
