import type { LiveMessage } from '$lib/thrifty/boards/live-message';
import type { Store } from './db/store';
import type { RateLimits } from './rate-limits';
import type { Log } from './log';

/** Something that every hub on the database should tell its own sockets about. */
export type Announcement =
  | { type: 'runs' }
  | { type: 'room'; code: string }
  | { type: 'live'; event: string; game: LiveMessage };

/** What each part of a running hub is given. */
export interface HubContext {
  store: Store;
  limits: RateLimits;
  log: Log;
  now(): number;
  announce(announcement: Announcement): void;
}
