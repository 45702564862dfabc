import { newId } from '$lib/device/identity';
import { readLocal, removeLocal, writeLocal } from '$lib/device/local';

const SEAT_KEY = 'riskbag.seat.1';

/** With no code it asks for a new room, and with no name for the seat that it already has. */
export interface Ticket {
  address: string;
  secret: string;
  code?: string;
  name?: string;
}

export const newTicket = (address: string, name: string, code?: string): Ticket => ({
  address,
  secret: newId() + newId(),
  name,
  code
});
export const savedTicket = (): Ticket | null => (readLocal(SEAT_KEY) as Ticket | undefined) ?? null;
export const forgetTicket = (): void => removeLocal(SEAT_KEY);
export const keepTicket = (ticket: Ticket): boolean => writeLocal(SEAT_KEY, ticket);
