import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { explain } from '$lib/core/errors/explain-all';
import type { HubContext } from './context';
import { asRefusal, refuse } from './refusal';

const MAX_MESSAGE_BYTES = 8192;
/** A socket is disconnected once this many of its messages have been over a rate limit. */
const MAX_RATE_REFUSALS = 500;

export type Handler = (socket: Socket, message: unknown, address: string) => Promise<object>;

export function createSockets(server: HttpServer, { limits }: HubContext): Server {
  return new Server(server, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: 10_000,
    pingTimeout: 8000,
    connectTimeout: 10_000,
    allowRequest: (request, answer) =>
      void limits.requests.consume(limits.addressOf(request)).then(
        () => answer(null, true),
        (error) => answer(explain(error), false)
      )
  });
}

/** Answers each message with its handler's result, or with `{status, error, code, data}` if it throws. */
export function handleMessages(
  io: Server,
  { limits, log }: HubContext,
  handlers: Record<string, Handler>
): void {
  io.on('connection', (socket) => {
    const address = limits.addressOf(socket.request);
    let refused = 0;

    async function answer(name: string, message: unknown): Promise<object> {
      try {
        await limits.messages.consume(socket.id);
        // Moves are counted by socket alone, so that a flood from the venue cannot stop its matches.
        if (name !== 'act' && name !== 'play') await limits.requests.consume(address);
        if (!Object.hasOwn(handlers, name)) refuse(404, 'hub.noSuchMessage');
        return await handlers[name](socket, message, address);
      } catch (error) {
        const { status, body } = asRefusal(error, log);
        if (status === 429 && ++refused > MAX_RATE_REFUSALS) socket.disconnect(true);
        return { status, ...body };
      }
    }

    socket.onAny((name: string, ...parts: unknown[]) => {
      const reply =
        typeof parts.at(-1) === 'function' ? (parts.pop() as (answer: object) => void) : undefined;
      void answer(name, parts[0]).then(reply);
    });
    // Without a listener, a client's own message named "error" would be thrown.
    socket.on('error', () => undefined);
  });
}
