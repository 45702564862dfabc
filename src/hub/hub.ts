import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { ensureOrganiser } from './access';
import type { HubContext, News } from './context';
import { openStore } from './db/store';
import { createApi } from './http/api';
import { markedSite } from './http/pages';
import { DEFAULT_RATE, Limits } from './limits';
import { logToStdout, type Log } from './log';
import { asRefusal } from './refusal';
import { Rooms } from './rooms/rooms';
import { LiveBoards } from './runs/live-boards';
import { answerWith, createSockets } from './sockets';

const WAKE_EVERY_MS = 150;
const SWEEP_EVERY_MS = 5000;
/** After a start, players get this long to reconnect before a missed deadline counts. */
const GRACE_MS = 5000;
const GOODBYE_MS = 5000;

const pause = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms).unref());

export interface HubOptions {
  /** The built app. */
  site: string;
  data: string;
  databaseUrl?: string;
  /** The organiser's token, instead of one that the hub makes. */
  token?: string;
  newToken?: boolean;
  trustProxy?: number;
  rateLimit?: number;
  log?: Log;
  now?: () => number;
}

export interface Hub {
  /** Not listening yet. */
  server: Server;
  /** Only when this start has made one. */
  newToken: string | null;
  close(): Promise<void>;
}

export async function createHub(options: HubOptions): Promise<Hub> {
  const { log = logToStdout, now = Date.now } = options;
  const store = await openStore(options, log);
  const limits = new Limits(options.rateLimit ?? DEFAULT_RATE, options.trustProxy ?? 0);
  const hub: HubContext = { store, limits, log, now, announce };
  const madeToken = await ensureOrganiser(
    hub,
    !!(options.token || options.newToken),
    options.token
  );

  const [api, site] = [getRequestListener(createApi(hub).fetch), markedSite(options.site)];
  const server = createServer(
    { requestTimeout: 30_000, headersTimeout: 15_000, connectionsCheckingInterval: 5000 },
    (request, response) =>
      (/^\/(api|healthz)(\/|\?|$)/.test(request.url ?? '') ? api : site)(request, response)
  );
  const io = createSockets(server, hub);
  const [boards, rooms] = [new LiveBoards(hub, io), new Rooms(hub, io)];
  answerWith(io, hub, {
    watch: (socket, message) => boards.watch(socket, message),
    unwatch: (socket, message) => boards.unwatch(socket, message),
    follow: (socket) => boards.follow(socket),
    sit: (socket, message, address) => rooms.sit(socket, message, address),
    act: (socket, message) => rooms.act(socket, message)
  });

  // This logs only bugs. The store has logged an outage already.
  const report = (error: unknown): void => void asRefusal(error, log);

  function announce(news: News): void {
    if (news.type === 'runs') boards.refresh(true);
    if (store.pool)
      Promise.resolve(io.sockets.adapter.serverSideEmit(['news', news])).catch(report);
  }
  io.on('news' as 'connection', (heard: unknown) => {
    const news = heard as News;
    if (news.type === 'runs') boards.refresh(true);
    else rooms.refresh(news.code).catch(report);
  });

  let isOpen = true;
  async function repeat(everyMs: number, work: () => Promise<void>): Promise<void> {
    while (isOpen) {
      await work().catch(report);
      await pause(everyMs);
    }
  }
  const wakesFrom = now() + GRACE_MS;
  void repeat(WAKE_EVERY_MS, async () => (now() >= wakesFrom ? rooms.wakeDue() : undefined));
  // This also turns the day over on live boards, and makes up for news lost in an outage.
  void repeat(SWEEP_EVERY_MS, async () => {
    boards.refresh(false);
    await rooms.expireIdle();
    await rooms.refreshAll();
  });

  return {
    server,
    newToken: options.token ? null : madeToken,
    async close() {
      isOpen = false;
      // Requests under way get their answers; a client that dawdles does not hold the hub up.
      const impatience = setTimeout(() => server.closeAllConnections(), GOODBYE_MS);
      const hangUp = setInterval(() => server.closeIdleConnections(), 50);
      await io.close().catch(() => undefined);
      clearTimeout(impatience);
      clearInterval(hangUp);
      // After an outage, Socket.IO's adapter may reconnect once it is closed, and never let go.
      await Promise.race([store.close(), pause(store.pool ? 1000 : GOODBYE_MS)]);
    }
  };
}
