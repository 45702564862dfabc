import type { PostgresChannel } from './postgres-channel';
import type { Db } from './tables';

export const TIMEOUT_MS = 4000;

/** Why a database cannot be used. */
export type Fault = 'hub.databaseDown' | 'hub.databaseDamaged' | 'hub.diskFull' | 'hub.cannotWrite';

/** What differs between SQLite and PostgreSQL in a running hub. */
export interface Engine {
  db: Db;
  /** Only PostgreSQL can be shared with other hubs. */
  channel?: PostgresChannel;
  faultOf(error: unknown): Fault;
  /** A fault that a small write would not show. */
  hiddenFault(): Fault | undefined;
  close(): Promise<void>;
}
