import { AppError } from '$lib/core/errors/error';

export interface Reconnecting<Connection> {
  /** After a failure the next call connects afresh, as iOS needs when it drops a database. */
  use<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  disconnect(): void;
}

export function reconnecting<Connection extends { close(): void }>(
  connect: () => Connection
): Reconnecting<Connection> {
  let current: Connection | null = null;
  const disconnect = (): void => {
    current?.close();
    current = null;
  };
  return {
    disconnect,
    async use(work) {
      const connection = (current ??= connect());
      try {
        return await work(connection);
      } catch (error) {
        // A refusal of our own is no fault of the connection, which other work may be using.
        if (current === connection && !(error instanceof AppError)) disconnect();
        throw error;
      }
    }
  };
}
