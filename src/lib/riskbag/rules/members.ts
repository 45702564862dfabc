import type { Entrant } from './match';

// Who may do what in a room. The hub enforces this, and the lobby shows its buttons by it.

export interface Member extends Entrant {
  isReady: boolean;
  /** Their phone lost its connection during a match, and has not come back. */
  isOffline?: boolean;
}

/** The host is the person who has been in the room longest. */
export const isHost = (members: Member[], id: string | null): boolean =>
  members.find(({ bot }) => !bot)?.id === id;

export function mayRemove(members: Member[], ownId: string | null, otherId: string): boolean {
  const own = members.find(({ id }) => id === ownId);
  const other = members.find(({ id }) => id === otherId);
  // Whoever is ready may remove someone who is not, in case the host has walked away.
  const isHoldingUp = own?.isReady === true && other?.isReady === false;
  return isHost(members, ownId) || !!other?.bot || isHoldingUp;
}
