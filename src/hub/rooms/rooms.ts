import { randomInt } from 'node:crypto';
import type { Server, Socket } from 'socket.io';
import { problem } from '$lib/core/errors/error';
import { MAX_SEED } from '$lib/core/random';
import { nextAutoMoveAt } from '$lib/riskbag/players/auto-play';
import type { TimeAndSeed } from '$lib/riskbag/rules/engine';
import { JoinRequest, ROOM_CODE_LENGTH, RoomAction, type RoomView } from '$lib/riskbag/rules/room';
import { hashOf, newCode } from '$hub/access';
import type { HubContext } from '$hub/context';
import { checked, Refusal, refuse } from '$hub/refusal';
import {
  afterAction,
  afterAutoMove,
  memberWith,
  newRoom,
  parseRoom,
  roomViewFor,
  withConnection,
  withPerson,
  type Room
} from './room-state';

const ROOM_IDLE_MINUTES = 30;
const MAX_TRIES = 12;
const MAX_WOKEN_AT_ONCE = 100;
const CHANNEL_PREFIX = 'room ';

interface StoredRoom {
  code: string;
  version: number;
  room: Room;
}

/** Each room is a database row with a version and a deadline, so any hub process can serve it. */
export class Rooms {
  /** Due rooms that only a newer hub can play. They are tried again after each `expireIdle`. */
  private readonly skipped = new Set<string>();

  constructor(
    private readonly hub: HubContext,
    private readonly io: Server
  ) {
    io.on('connection', (socket) =>
      socket.on('disconnect', (reason) => {
        const { code, seatHash } = socket.data;
        if (code && reason !== 'server shutting down') this.onDisconnect(code, seatHash);
      })
    );
  }

  /** Opens a room, joins one, or takes a seat back. The secret is the client's, so a retry is safe. */
  async sit(socket: Socket, message: unknown, address: string): Promise<{ room: RoomView }> {
    const { code, secret, name, rulesVersion } = checked(JoinRequest, message);
    const { wrongRoomCodes, newRooms } = this.hub.limits;
    const seatHash = hashOf(secret);
    if (code === undefined) await newRooms.consume(address);
    else if (name !== undefined) await wrongRoomCodes.check(address);

    const person = { seatHash, name, rulesVersion };
    const joining =
      code === undefined
        ? this.open(newRoom(person))
        : this.change(code, (room) => withPerson(room, person));
    const joined = await joining.catch((error) => {
      if (error.status === 404) wrongRoomCodes.record(address);
      throw error;
    });
    await socket.leave(CHANNEL_PREFIX + socket.data.code);
    Object.assign(socket.data, { code: joined.code, seatHash });
    await socket.join(CHANNEL_PREFIX + joined.code);
    // Read again, in case it changed before this socket was listening.
    return { room: this.viewOf((await this.load(joined.code)) ?? joined, seatHash) };
  }

  async act(socket: Socket, message: unknown): Promise<{ room: RoomView }> {
    const action = checked(RoomAction, message);
    const { code, seatHash } = socket.data;
    if (!code) refuse(403, 'room.notJoined');
    const changed = await this.change(code, (room, timeAndSeed) =>
      afterAction(room, seatHash, action, timeAndSeed)
    );
    return { room: this.viewOf(changed, seatHash) };
  }

  /** Makes the moves of bots and of deadlines that are due, whichever hub set them. */
  async wakeDue(): Promise<void> {
    const { store, now } = this.hub;
    const due = await store.use((db) =>
      db
        .selectFrom('rooms')
        .select('code')
        .where('wake_at', '<=', now())
        .orderBy('wake_at')
        .limit(MAX_WOKEN_AT_ONCE + this.skipped.size)
        .execute()
    );
    for (const { code } of due) {
      if (this.skipped.has(code)) continue;
      // One room's fault must not stop the others' clocks.
      await this.change(code, afterAutoMove, false).catch((error) => {
        if (error.code === 'room.hubTooOld') this.skipped.add(code);
        this.hub.log('room-error', { message: error.message });
      });
      await new Promise(setImmediate);
    }
  }

  async expireIdle(): Promise<void> {
    this.skipped.clear();
    const { store, now } = this.hub;
    await store.use((db) =>
      db
        .deleteFrom('rooms')
        .where('touched_at', '<', now() - ROOM_IDLE_MINUTES * 60_000)
        .execute()
    );
  }

  /** Sends every room that has a socket here again, in case a message about a change was lost. */
  async refreshAll(): Promise<void> {
    for (const name of [...this.io.sockets.adapter.rooms.keys()])
      if (name.startsWith(CHANNEL_PREFIX)) await this.refresh(name.slice(CHANNEL_PREFIX.length));
  }

  async refresh(code: string): Promise<void> {
    if (!this.io.sockets.adapter.rooms.has(CHANNEL_PREFIX + code)) return;
    const stored = await this.load(code);
    if (stored) return this.send(stored);
    this.io.local.to(CHANNEL_PREFIX + code).emit('closed');
    this.io.local.socketsLeave(CHANNEL_PREFIX + code);
  }

  private onDisconnect(code: string, seatHash: string): void {
    const ids = [...(this.io.sockets.adapter.rooms.get(CHANNEL_PREFIX + code) ?? [])];
    const hasOtherTab = ids.some(
      (id) => this.io.sockets.sockets.get(id)?.data.seatHash === seatHash
    );
    if (!hasOtherTab) this.noteConnection(code, seatHash, false);
  }

  /** It may fail quietly, because the seat's deadlines move the match on anyway. */
  private noteConnection(code: string, seatHash: string, isConnected: boolean): void {
    const noted = (room: Room): Room => withConnection(room, seatHash, isConnected);
    this.change(code, noted, false).catch(() => undefined);
  }

  private viewOf({ code, version, room }: StoredRoom, seatHash: string): RoomView {
    return roomViewFor(room, seatHash, { code, version, now: this.hub.now() });
  }

  private send(stored: StoredRoom): void {
    const { code, version, room } = stored;
    for (const id of [...(this.io.sockets.adapter.rooms.get(CHANNEL_PREFIX + code) ?? [])]) {
      const socket = this.io.sockets.sockets.get(id);
      if (!socket || socket.data.sent === `${code} ${version}`) continue;
      socket.data.sent = `${code} ${version}`;
      socket.emit('room', this.viewOf(stored, socket.data.seatHash));
      const member = memberWith(room, socket.data.seatHash);
      if (!member) void socket.leave(CHANNEL_PREFIX + code);
      // Their old socket timed out, perhaps on another process, after this one had taken the seat.
      else if (member.isOffline) this.noteConnection(code, socket.data.seatHash, true);
    }
  }

  private async load(code: string): Promise<StoredRoom | undefined> {
    const row = await this.hub.store.use((db) =>
      db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst()
    );
    return row && { code, version: row.version, room: parseRoom(row.room) };
  }

  private async open(room: Room): Promise<StoredRoom> {
    const row = {
      code: newCode(ROOM_CODE_LENGTH),
      version: 1,
      room: JSON.stringify(room),
      wake_at: null,
      touched_at: this.hub.now()
    };
    const made = await this.hub.store.use((db) =>
      db
        .insertInto('rooms')
        .values(row)
        .onConflict((clash) => clash.doNothing())
        .returning('code')
        .execute()
    );
    return made.length > 0 ? { code: row.code, version: 1, room } : this.open(room);
  }

  /** Saves a change, and tries again if another process has changed the room since it was read. */
  private async change(
    code: string,
    changed: (room: Room, timeAndSeed: TimeAndSeed) => Room,
    isByPerson = true
  ): Promise<StoredRoom> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const before = await this.load(code);
      if (!before || before.room.members.length === 0) refuse(404, 'room.notFound');
      const now = this.hub.now();
      const room = changed(before.room, { now, seed: randomInt(MAX_SEED) });
      if (room === before.room) return before;

      const version = before.version + 1;
      const row = {
        version,
        room: JSON.stringify(room),
        wake_at: room.match && nextAutoMoveAt(room.match),
        ...(isByPerson && { touched_at: now })
      };
      const { numUpdatedRows } = await this.hub.store.use((db) =>
        db
          .updateTable('rooms')
          .set(row)
          .where('code', '=', code)
          .where('version', '=', before.version)
          .executeTakeFirstOrThrow()
      );
      if (!numUpdatedRows) continue;
      this.send({ code, version, room });
      this.hub.announce({ type: 'room', code });
      return { code, version, room };
    }
    throw new Refusal(503, problem('room.busy'), 1);
  }
}
