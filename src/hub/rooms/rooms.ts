import { randomInt } from 'node:crypto';
import type { Server, Socket } from 'socket.io';
import { MAX_SEED } from '$lib/core/random';
import { nextWake, wake } from '$lib/riskbag/players/croupier';
import type { Moment } from '$lib/riskbag/rules/referee';
import { ROOM_CODE_LENGTH, RoomAction, Sitting, type RoomView } from '$lib/riskbag/rules/room';
import { hashOf, newCode } from '$hub/access';
import type { HubContext } from '$hub/context';
import { checked, Refusal } from '$hub/refusal';
import { afterAction, EMPTY_ROOM, memberWith, roomViewFor, withPerson, type Room } from './lobby';

export const ROOM_IDLE_MINUTES = 30;
const MOST_TRIES = 12;
const MOST_WOKEN = 100;
const PREFIX = 'room ';

interface Loaded {
  code: string;
  version: number;
  room: Room;
}

const noRoom = (): Refusal =>
  new Refusal(404, {
    code: 'hub.unconverted',
    data: { sentence: 'No room has that code. It is mistyped, or the room has closed.' }
  });

/** Risk Bag rooms. Each is a row with a version and a deadline, so no process owns it. */
export class Rooms {
  constructor(
    private readonly hub: HubContext,
    private readonly io: Server
  ) {}

  /** Opens a room, joins one, or takes a seat back. The secret is the client's, so a retry is safe. */
  async sit(socket: Socket, message: unknown, address: string): Promise<{ room: RoomView }> {
    const { code, secret, name } = checked(Sitting, message);
    const { wrongRoomCodes, newRooms } = this.hub.limits;
    const seatHash = hashOf(secret);
    if (code === undefined) await newRooms.consume(address);
    else if (name !== undefined) await wrongRoomCodes.check(address);

    const joining =
      code === undefined
        ? this.open(withPerson(EMPTY_ROOM, seatHash, name ?? ''))
        : this.change(code, (room) => withPerson(room, seatHash, name));
    const joined = await joining.catch((error) => {
      if (error.status === 404) wrongRoomCodes.record(address);
      throw error;
    });
    await socket.leave(PREFIX + socket.data.code);
    Object.assign(socket.data, { code: joined.code, seatHash });
    await socket.join(PREFIX + joined.code);
    // Read again, in case it changed before this socket was listening.
    return { room: this.viewOf((await this.load(joined.code)) ?? joined, seatHash) };
  }

  async act(socket: Socket, message: unknown): Promise<{ room: RoomView }> {
    const action = checked(RoomAction, message);
    const { code, seatHash } = socket.data;
    if (!code)
      throw new Refusal(403, {
        code: 'hub.unconverted',
        data: { sentence: 'Sit down in a room first.' }
      });
    const changed = await this.change(code, (room, moment) =>
      afterAction(room, seatHash, action, moment)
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
        .limit(MOST_WOKEN)
        .execute()
    );
    const woken = (room: Room, moment: Moment): Room =>
      room.match && (nextWake(room.match) ?? Infinity) <= moment.now
        ? { ...room, match: wake(room.match, moment) }
        : room;
    for (const { code } of due) {
      // One room's fault must not stop the others' clocks.
      await this.change(code, woken, false).catch(({ message }) =>
        this.hub.log('room-error', { message })
      );
      await new Promise(setImmediate);
    }
  }

  async expireIdle(): Promise<void> {
    const { store, now } = this.hub;
    await store.use((db) =>
      db
        .deleteFrom('rooms')
        .where('touched_at', '<', now() - ROOM_IDLE_MINUTES * 60_000)
        .execute()
    );
  }

  /** Sends every room that has a socket here again, in case news of a change went astray. */
  async refreshAll(): Promise<void> {
    for (const name of [...this.io.sockets.adapter.rooms.keys()])
      if (name.startsWith(PREFIX)) await this.refresh(name.slice(PREFIX.length));
  }

  async refresh(code: string): Promise<void> {
    if (!this.io.sockets.adapter.rooms.has(PREFIX + code)) return;
    const loaded = await this.load(code);
    if (loaded) return this.send(loaded);
    this.io.local.to(PREFIX + code).emit('closed');
    this.io.local.socketsLeave(PREFIX + code);
  }

  private viewOf({ code, version, room }: Loaded, seatHash: string): RoomView {
    return roomViewFor(room, seatHash, { code, version, now: this.hub.now() });
  }

  private send(loaded: Loaded): void {
    const { code, version, room } = loaded;
    for (const id of [...(this.io.sockets.adapter.rooms.get(PREFIX + code) ?? [])]) {
      const socket = this.io.sockets.sockets.get(id);
      if (!socket || socket.data.sent === `${code} ${version}`) continue;
      socket.data.sent = `${code} ${version}`;
      socket.emit('room', this.viewOf(loaded, socket.data.seatHash));
      if (!memberWith(room, socket.data.seatHash)) void socket.leave(PREFIX + code);
    }
  }

  private async load(code: string): Promise<Loaded | undefined> {
    const row = await this.hub.store.use((db) =>
      db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst()
    );
    return row && { code, version: row.version, room: JSON.parse(row.room) };
  }

  private async open(room: Room): Promise<Loaded> {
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

  private async change(
    code: string,
    changed: (room: Room, moment: Moment) => Room,
    isByPerson = true
  ): Promise<Loaded> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const before = await this.load(code);
      if (!before || before.room.members.length === 0) throw noRoom();
      const now = this.hub.now();
      const room = changed(before.room, { now, seed: randomInt(MAX_SEED) });
      if (room === before.room) return before;

      const version = before.version + 1;
      const row = {
        version,
        room: JSON.stringify(room),
        wake_at: room.match && nextWake(room.match),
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
    throw new Refusal(
      503,
      { code: 'hub.unconverted', data: { sentence: 'The room is too busy just now. Try again.' } },
      1
    );
  }
}
