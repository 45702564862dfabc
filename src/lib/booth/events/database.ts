import { Dexie, type EntityTable, type Table } from 'dexie';
import { reconnecting } from '$lib/device/reconnecting';
import type { BoothEvent } from '$lib/event/schema';

/** What this device knows of another one at an event. */
export interface KnownDevice {
  eventId: string;
  id: string;
  name: string;
  /** When its runs last arrived, by this device's clock. Null if it is known only from a third device's backup. */
  receivedAt: number | null;
  /** When that hand-over or backup was made, by the other device's clock. */
  madeAt: number | null;
}

/** How a run left this device. The `sent` table stores it as `errand`. */
export type Delivery = 'backedUp' | 'handedOver';

type BoothDatabase = Dexie & {
  /** Every event that this device has held. An erased one keeps its id, so that it stays erased. */
  events: EntityTable<{ id: string; event: BoothEvent | null }, 'id'>;
  devices: Table<KnownDevice, [string, string]>;
  /** The revision of each run when it last left this device. */
  sent: Table<
    { eventId: string; errand: Delivery; revisions: Record<string, number> },
    [string, Delivery]
  >;
};

export const { use: withBoothDatabase } = reconnecting(() => {
  const database = new Dexie('thrifty-booth', { cache: 'disabled' }) as BoothDatabase;
  database
    .version(1)
    .stores({ events: 'id', devices: '[eventId+id], eventId', sent: '[eventId+errand], eventId' });
  return database;
});
