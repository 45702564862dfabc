import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { ensureOrganiserToken } from './access';
import type { HubContext, Announcement } from './context';
import { openStore, type DatabaseOptions } from './db/store';
import { createApi } from './http/api';
import { siteWithHubTag } from './http/pages';
import { LiveGames } from './live-games';
import { DEFAULT_REQUESTS_PER_SECOND, RateLimits } from './rate-limits';
import { logToStdout, type Log } from './log';
import { deleteDueContacts } from './record/delete-contacts';
import { asRefusal } from './refusal';
import { Rooms } from './rooms/rooms';
import { LiveBoards } from './runs/live-boards';
import { RunWriter } from './runs/writer';
import { handleMessages, createSockets } from './sockets';

const WAKE_EVERY_MS = 150;
const REFRESH_EVERY_MS = 5000;
const DELETE_EVERY_MS = 3_600_000;
/** After a start, players get this long to reconnect before a missed deadline counts. */
const GRACE_MS = 5000;
const SHUTDOWN_TIMEOUT_MS = 5000;

const sleep = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms).unref());

export interface HubOptions extends DatabaseOptions {
  /** The built app. */
  site: string;
  /** The organiser's token, instead of one that the hub makes. */
  token?: string;
  newToken?: boolean;
  trustProxy?: number;
  rateLimit?: number;
  log?: Log;
  now?: () => number;
}

export interface Hub {
  /** It is not listening yet. */
  server: Server;
  /** The organiser's token, if the hub made one during this start. */
  newToken: string | null;
  close(): Promise<void>;
}

export async function createHub(options: HubOptions): Promise<Hub> {
  const { log = logToStdout, now = Date.now } = options;
  const store = await openStore(options, log);
  const limits = new RateLimits(
    options.rateLimit ?? DEFAULT_REQUESTS_PER_SECOND,
    options.trustProxy ?? 0
  );
  const hub: HubContext = { store, limits, log, now, announce };
  const storedToken = await ensureOrganiserToken(
    hub,
    !!(options.token || options.newToken),
    options.token
  );

  const [api, site] = [getRequestListener(createApi(hub).fetch), siteWithHubTag(options.site)];
  const server = createServer(
    { requestTimeout: 30_000, headersTimeout: 15_000, connectionsCheckingInterval: 5000 },
    (request, response) =>
      (/^\/(api|healthz)(\/|\?|$)/.test(request.url ?? '') ? api : site)(request, response)
  );
  const io = createSockets(server, hub);
  const [boards, rooms] = [new LiveBoards(hub, io), new Rooms(hub, io)];
  const games = new LiveGames(hub, io);
  handleMessages(io, hub, {
    tune: (socket, message) => games.tune(socket, message),
    play: (socket, message) => games.play(socket, message),
    watch: (socket, message) => boards.watch(socket, message),
    unwatch: (socket, message) => boards.unwatch(socket, message),
    follow: (socket) => boards.follow(socket),
    sit: (socket, message, address) => rooms.sit(socket, message, address),
    act: (socket, message) => rooms.act(socket, message)
  });

  // This logs only bugs. The store has logged an outage already.
  const report = (error: unknown): void => void asRefusal(error, log);

  function announce(announcement: Announcement): void {
    if (announcement.type === 'runs') boards.refresh(true);
    store.channel?.send(announcement);
  }
  if (store.channel)
    store.channel.onAnnouncement = (announcement) => {
      if (announcement.type === 'runs') boards.refresh(true);
      else if (announcement.type === 'live') games.show(announcement.event, announcement.game);
      else rooms.refresh(announcement.code).catch(report);
    };

  let isOpen = true;
  async function repeat(everyMs: number, work: () => Promise<void>): Promise<void> {
    while (isOpen) {
      await work().catch(report);
      await sleep(everyMs);
    }
  }
  const wakesFrom = now() + GRACE_MS;
  void repeat(WAKE_EVERY_MS, async () => (now() >= wakesFrom ? rooms.wakeDue() : undefined));
  // This also moves live boards on to a new day, and makes up for announcements lost in an outage.
  void repeat(REFRESH_EVERY_MS, async () => {
    boards.refresh(false);
    await games.dropRevoked();
    await rooms.expireIdle();
    await rooms.refreshAll();
  });
  const deleter = new RunWriter(hub);
  void repeat(DELETE_EVERY_MS, () => deleteDueContacts(hub, deleter));

  return {
    server,
    newToken: options.token ? null : storedToken,
    async close() {
      isOpen = false;
      // Requests under way get their answers, but a slow client is cut off after the timeout.
      const forceClose = setTimeout(() => server.closeAllConnections(), SHUTDOWN_TIMEOUT_MS);
      const closeIdle = setInterval(() => server.closeIdleConnections(), 50);
      await io.close().catch(() => undefined);
      clearTimeout(forceClose);
      clearInterval(closeIdle);
      // A database that is full or out of reach must not keep the process from ending.
      const closed = store.close().catch(({ message }) => log('database-error', { message }));
      await Promise.race([closed, sleep(SHUTDOWN_TIMEOUT_MS)]);
    }
  };
}
