import type { Store } from './db/store';
import type { Limits } from './limits';
import type { Log } from './log';

/** Something that every hub on the database should tell its own sockets about. */
export type News = { type: 'runs' } | { type: 'room'; code: string };

/** What each part of a running hub is given. */
export interface HubContext {
  store: Store;
  limits: Limits;
  log: Log;
  now(): number;
  announce(news: News): void;
}
