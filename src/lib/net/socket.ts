// @wc-ignore-file
import type { Socket } from 'socket.io-client';
import { noAnswer, refusalIn } from './hub-error';

const TIMEOUT_MS = 6000;

/** Connects, and keeps reconnecting, until the returned function is called. */
export function openSocket(address: string, setUp: (socket: Socket) => void): () => void {
  let socket: Socket | undefined;
  let isClosed = false;
  const reconnect = (): void => void socket?.connect();
  // The library is large, and most devices never need it.
  import('socket.io-client').then(({ io }) => {
    if (isClosed) return;
    const { origin, pathname } = new URL(address);
    socket = io(origin, {
      path: `${pathname}socket.io`,
      transports: ['websocket'],
      forceNew: true,
      timeout: TIMEOUT_MS,
      reconnectionDelay: 500,
      reconnectionDelayMax: 4000
    });
    // The library does not reconnect by itself when the hub closed the connection.
    socket.on(
      'disconnect',
      (reason) =>
        reason === 'io server disconnect' && setTimeout(() => isClosed || reconnect(), TIMEOUT_MS)
    );
    setUp(socket);
  }, console.warn);
  return () => {
    isClosed = true;
    socket?.close();
  };
}

/** Sends a message, and resolves to its answer. Throws a `HubError`. */
export async function ask(
  socket: Socket | undefined,
  name: string,
  message: unknown = {}
): Promise<unknown> {
  if (!socket?.connected) throw noAnswer('net.unreachable');
  const answer = await socket
    .timeout(TIMEOUT_MS)
    .emitWithAck(name, message)
    .catch(() => Promise.reject(noAnswer('net.unreachable')));
  if (!answer || answer.error) throw refusalIn(answer, answer?.status);
  return answer;
}
