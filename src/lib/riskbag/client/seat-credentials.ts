import { newId } from '$lib/device/identity';
import { readLocal, removeLocal, writeLocal } from '$lib/device/local';

const SEAT_KEY = 'riskbag.seat.1';

/** What a phone shows a hub to get its seat. With no code it opens a room. With no name it rejoins. */
export interface SeatCredentials {
  address: string;
  secret: string;
  code?: string;
  name?: string;
  /** The player has left the room, and the hub has yet to be told. */
  hasLeft?: boolean;
}

export const newCredentials = (address: string, name: string, code?: string): SeatCredentials => ({
  address,
  secret: newId() + newId(),
  name,
  code
});
export const savedCredentials = (): SeatCredentials | null =>
  (readLocal(SEAT_KEY) as SeatCredentials | undefined) ?? null;

export function heldSeat(): SeatCredentials | null {
  const saved = savedCredentials();
  return saved?.hasLeft ? null : saved;
}

export function unreportedSeat(): SeatCredentials | null {
  const saved = savedCredentials();
  return saved?.hasLeft ? saved : null;
}

export const forgetCredentials = (): void => removeLocal(SEAT_KEY);
export const saveCredentials = (credentials: SeatCredentials): boolean =>
  writeLocal(SEAT_KEY, credentials);
