import type { Socket } from 'socket.io-client';
import * as v from 'valibot';
import { ask } from '$lib/net/socket';
import { withChanges } from '$lib/thrifty/boards/board-changes';
import { HubBoard } from '$lib/thrifty/boards/hub-board';

const RETRY_MS = 10_000;

type Message = { board?: unknown; changes?: unknown } | null;

/** Calls `show` with the board whenever it changes, and with null when it is no longer live. */
export function watchBoard(
  socket: Socket,
  query: Record<string, string>,
  show: (board: HubBoard | null) => void
): void {
  let current: HubBoard | null = null;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function take(board: HubBoard | null): void {
    current = board;
    show(board);
  }
  function takeWhole(message: unknown): void {
    const parsed = v.safeParse(HubBoard, (message as Message)?.board);
    take(parsed.success ? parsed.output : null);
  }
  function watch(): void {
    clearTimeout(retry);
    if (!socket.connected) return;
    ask(socket, 'watch', { ...query, changes: true }).then(takeWhole, () => {
      take(null);
      retry = setTimeout(watch, RETRY_MS);
    });
  }

  socket.on('connect', watch);
  socket.on('disconnect', () => take(null));
  socket.on('board', takeWhole);
  socket.on('changes', (message: Message) => {
    const next = current && withChanges(current, message?.changes);
    if (next) return take(next);
    // Later changes must not be applied to a board that has missed one.
    current = null;
    watch();
  });
}
