import type { Server, Socket } from 'socket.io';
import type { HubContext } from '$hub/context';
import { checked, refuse } from '$hub/refusal';
import { BoardRequest, readBoard } from './read';

/** Changes that come faster than this are sent as one. */
const GATHER_MS = 100;
const MOST_WATCHED = 12;
const PREFIX = 'board ';
const FEED = 'feed';

/** Sends each board to the sockets that watch it, whenever it changes. */
export class LiveBoards {
  private readonly lastSent = new Map<string, string>();
  private isDue = false;
  private isFeedDue = false;
  private isSending = false;

  constructor(
    private readonly hub: HubContext,
    private readonly io: Server
  ) {}

  async watch(socket: Socket, message: unknown): Promise<object> {
    const request = checked(BoardRequest, message);
    const key = JSON.stringify(request);
    if (socket.rooms.size > MOST_WATCHED && !socket.rooms.has(PREFIX + key))
      refuse(429, 'hub.tooManyBoards', { limit: MOST_WATCHED });
    // Joined first, so that no change falls between the reading and the watching.
    await socket.join(PREFIX + key);
    this.lastSent.delete(PREFIX + key);
    return { key, board: await readBoard(this.hub, request) };
  }

  async unwatch(socket: Socket, message: unknown): Promise<object> {
    await socket.leave(PREFIX + JSON.stringify(checked(BoardRequest, message)));
    return {};
  }

  /** Asks to be told that runs have changed, and nothing of which. */
  async follow(socket: Socket): Promise<object> {
    await socket.join(FEED);
    return {};
  }

  refresh(haveRunsChanged: boolean): void {
    this.isFeedDue ||= haveRunsChanged;
    this.isDue = true;
    if (!this.isSending) void this.send();
  }

  private async send(): Promise<void> {
    this.isSending = true;
    while (this.isDue) {
      this.isDue = false;
      const { rooms } = this.io.sockets.adapter;
      if (this.isFeedDue) this.io.local.to(FEED).emit('runs');
      this.isFeedDue = false;
      for (const room of this.lastSent.keys()) if (!rooms.has(room)) this.lastSent.delete(room);
      // In an outage a board keeps what it has, and the next round tries again.
      for (const room of [...rooms.keys()])
        if (room.startsWith(PREFIX)) await this.sendTo(room).catch(() => undefined);
      await new Promise((resolve) => setTimeout(resolve, GATHER_MS).unref());
    }
    this.isSending = false;
  }

  private async sendTo(room: string): Promise<void> {
    const key = room.slice(PREFIX.length);
    const board = await readBoard(this.hub, JSON.parse(key));
    const text = JSON.stringify(board);
    if (text !== this.lastSent.get(room)) this.io.local.to(room).emit('board', { key, board });
    this.lastSent.set(room, text);
    await new Promise(setImmediate);
  }
}
