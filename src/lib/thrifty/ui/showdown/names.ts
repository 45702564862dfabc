import { isolated } from '$lib/core/names';
import { CHARACTER_NAMES } from '$lib/thrifty/mode-text';
import type { Character } from '$lib/thrifty/rules/constants';
import type { Setup } from '$lib/thrifty/rules/setup';
import { characterOf } from '$lib/thrifty/rules/versions/v2/house';

/** What one side is called. */
export interface Name {
  name: string;
  /** "You" is only a label. A sentence about the player has a wording of its own. */
  isYou: boolean;
}

export type Names = readonly [own: Name, rival: Name];

/** For the first side of a replay, a demo or a live game whose player is not known. */
export const unnamed = (): string => /* @wc-context: unnamed side */ 'Player';
const called = (name: string): Name => ({ name, isYou: false });

/** Null where the rival is not the house. */
export const houseCharacter = (setup: Setup): Character | null =>
  setup.options.rival === 'player' ? null : characterOf(setup);

/** `own` is missing for the player at this screen, and `recording` for any rival that is not one. */
export function namesIn(
  setup: Setup,
  { own, recording }: { own?: string; recording?: string }
): Names {
  const first = own === undefined ? { name: 'You', isYou: true } : called(isolated(own));
  const character = houseCharacter(setup);
  if (character) return [first, called(CHARACTER_NAMES[character])];
  if (recording !== undefined) return [first, called(isolated(recording))];
  return own === undefined
    ? [called(/* @wc-context: a side */ 'Left'), called(/* @wc-context: a side */ 'Right')]
    : [first, called('Rival')];
}
