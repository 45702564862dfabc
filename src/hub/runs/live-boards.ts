import type { Server, Socket } from 'socket.io';
import * as v from 'valibot';
import { changesBetween } from '$lib/thrifty/boards/board-changes';
import type { HubBoard } from '$lib/thrifty/boards/hub-board';
import { hashOf } from '$hub/access';
import type { HubContext } from '$hub/context';
import { checked, refuse } from '$hub/refusal';
import { BoardRequest, readBoard } from './read';

/** Changes that come faster than this are sent as one. */
const MIN_SEND_INTERVAL_MS = 100;
const MAX_WATCHED_BOARDS = 12;
/** The names of Socket.IO rooms: one for each watched board, and one for `follow`. */
const BOARD_PREFIX = 'board ';
const FOLLOWERS = 'followers';
const SHORT_KEY_LENGTH = 8;

const WatchOptions = v.object({ changes: v.optional(v.boolean(), false) });

interface Watcher {
  /** The board that this socket was last sent. */
  board: HubBoard;
  wantsChanges: boolean;
}

/** What messages call a board. It is short where it would be most of each message. */
function keyOf(room: string, wantsChanges: boolean): string {
  const request = room.slice(BOARD_PREFIX.length);
  return wantsChanges ? hashOf(request).slice(0, SHORT_KEY_LENGTH) : request;
}

/** Sends each board to the sockets that watch it, whenever it changes. */
export class LiveBoards {
  /** By room, and then by socket id. */
  private readonly watchers = new Map<string, Map<string, Watcher>>();
  private isDue = false;
  private haveRunsChanged = false;
  private isSending = false;

  constructor(
    private readonly hub: HubContext,
    private readonly io: Server
  ) {
    io.sockets.adapter.on('leave-room', (room, id) => this.watchers.get(room)?.delete(id));
    io.sockets.adapter.on('delete-room', (room) => this.watchers.delete(room));
  }

  async watch(socket: Socket, message: unknown): Promise<object> {
    const request = checked(BoardRequest, message);
    const { changes: wantsChanges } = checked(WatchOptions, message);
    const room = BOARD_PREFIX + JSON.stringify(request);
    if (socket.rooms.size > MAX_WATCHED_BOARDS && !socket.rooms.has(room))
      refuse(429, 'hub.tooManyBoards', { limit: MAX_WATCHED_BOARDS });
    void socket.join(room);
    const board = await readBoard(this.hub, request);
    // The socket may have left during the read.
    if (socket.rooms.has(room)) {
      const watchers = this.watchers.get(room) ?? new Map<string, Watcher>();
      this.watchers.set(room, watchers.set(socket.id, { board, wantsChanges }));
      // The board may have changed during the read, too.
      this.refresh(false);
    }
    return { key: keyOf(room, wantsChanges), board };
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
      if (this.haveRunsChanged) this.io.local.to(FOLLOWERS).emit('runs');
      this.haveRunsChanged = false;
      // If the database is down, watchers keep the board that they have until the next refresh.
      for (const room of [...this.watchers.keys()]) await this.sendTo(room).catch(() => undefined);
      await new Promise((resolve) => setTimeout(resolve, MIN_SEND_INTERVAL_MS).unref());
    }
    this.isSending = false;
  }

  private async sendTo(room: string): Promise<void> {
    const board = await readBoard(this.hub, JSON.parse(room.slice(BOARD_PREFIX.length)));
    // This also lets the answer to a `watch` leave before any change to the board in it.
    await new Promise(setImmediate);

    // Nearly all watchers have the same board, so each message is worked out and encoded once.
    const groups = new Map<HubBoard, { whole: string[]; changes: string[] }>();
    for (const [id, watcher] of this.watchers.get(room) ?? []) {
      const group = groups.get(watcher.board) ?? { whole: [], changes: [] };
      groups.set(watcher.board, group);
      group[watcher.wantsChanges ? 'changes' : 'whole'].push(id);
      watcher.board = board;
    }
    for (const [before, group] of groups) {
      const changes = changesBetween(before.rows, board.rows);
      const isSameRuleset = before.ruleset === board.ruleset;
      if (isSameRuleset && !changes) continue;
      this.emit(group.whole, 'board', { key: keyOf(room, false), board });
      const key = keyOf(room, true);
      if (isSameRuleset) this.emit(group.changes, 'changes', { key, changes });
      else this.emit(group.changes, 'board', { key, board });
    }
  }

  private emit(socketIds: string[], name: string, message: object): void {
    // An empty list would mean every socket.
    if (socketIds.length > 0) this.io.to(socketIds).emit(name, message);
  }
}
