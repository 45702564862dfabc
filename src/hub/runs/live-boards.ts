import type { Server, Socket } from 'socket.io';
import type { HubContext } from '$hub/context';
import { checked, refuse } from '$hub/refusal';
import { BoardRequest, readBoard } from './read';

/** Changes that come faster than this are sent as one. */
const MIN_SEND_INTERVAL_MS = 100;
const MAX_WATCHED_BOARDS = 12;
/** The names of Socket.IO rooms: one for each watched board, and one for `follow`. */
const BOARD_PREFIX = 'board ';
const FOLLOWERS = 'followers';

/** Sends each board to the sockets that watch it, whenever it changes. */
export class LiveBoards {
  private readonly lastSent = new Map<string, string>();
  private isDue = false;
  private haveRunsChanged = false;
  private isSending = false;

  constructor(
    private readonly hub: HubContext,
    private readonly io: Server
  ) {}

  async watch(socket: Socket, message: unknown): Promise<object> {
    const request = checked(BoardRequest, message);
    const key = JSON.stringify(request);
    if (socket.rooms.size > MAX_WATCHED_BOARDS && !socket.rooms.has(BOARD_PREFIX + key))
      refuse(429, 'hub.tooManyBoards', { limit: MAX_WATCHED_BOARDS });
    // The socket joins before the board is read, so that it misses no change.
    await socket.join(BOARD_PREFIX + key);
    this.lastSent.delete(BOARD_PREFIX + key);
    return { key, board: await readBoard(this.hub, request) };
  }

  async unwatch(socket: Socket, message: unknown): Promise<object> {
    await socket.leave(BOARD_PREFIX + JSON.stringify(checked(BoardRequest, message)));
    return {};
  }

  /** From now on the socket is sent an empty `runs` message whenever any run changes. */
  async follow(socket: Socket): Promise<object> {
    await socket.join(FOLLOWERS);
    return {};
  }

  refresh(haveRunsChanged: boolean): void {
    this.haveRunsChanged ||= haveRunsChanged;
    this.isDue = true;
    if (!this.isSending) void this.send();
  }

  private async send(): Promise<void> {
    this.isSending = true;
    while (this.isDue) {
      this.isDue = false;
      const { rooms } = this.io.sockets.adapter;
      if (this.haveRunsChanged) this.io.local.to(FOLLOWERS).emit('runs');
      this.haveRunsChanged = false;
      for (const room of this.lastSent.keys()) if (!rooms.has(room)) this.lastSent.delete(room);
      // If the database is down, watchers keep the board that they have until the next refresh.
      for (const room of [...rooms.keys()])
        if (room.startsWith(BOARD_PREFIX)) await this.sendTo(room).catch(() => undefined);
      await new Promise((resolve) => setTimeout(resolve, MIN_SEND_INTERVAL_MS).unref());
    }
    this.isSending = false;
  }

  private async sendTo(room: string): Promise<void> {
    const key = room.slice(BOARD_PREFIX.length);
    const board = await readBoard(this.hub, JSON.parse(key));
    const text = JSON.stringify(board);
    if (text !== this.lastSent.get(room)) this.io.local.to(room).emit('board', { key, board });
    this.lastSent.set(room, text);
    await new Promise(setImmediate);
  }
}
