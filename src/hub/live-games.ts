import type { Server, Socket } from 'socket.io';
import * as v from 'valibot';
import { gameIn, LiveMessage } from '$lib/thrifty/boards/live-message';
import { hashOf, passOf, type Pass } from './access';
import type { HubContext } from './context';
import { Id } from './fields';
import { checked, refuse } from './refusal';

const Tuning = v.object({
  token: v.pipe(v.string(), v.maxLength(1000)),
  event: Id,
  watches: v.optional(v.boolean(), true)
});

interface Member extends Pass {
  tokenHash: string;
  event: string;
}

const roomOf = (event: string): string => `live ${event}`;

/** Passes games in progress from an event's devices to its displays. It stores nothing. */
export class LiveGames {
  private readonly members = new Map<Socket, Member>();

  constructor(
    private readonly hub: HubContext,
    private readonly io: Server
  ) {
    io.on('connection', (socket) => socket.on('disconnect', () => this.members.delete(socket)));
  }

  /** A running game's seed would let anyone practise its deal, so a token is needed even to watch. */
  async tune(socket: Socket, message: unknown): Promise<object> {
    const { token, event, watches } = checked(Tuning, message);
    const tokenHash = hashOf(token);
    const pass = await passOf(this.hub, tokenHash);
    if (!pass) refuse(401, 'hub.unknownToken');
    if (pass.role === 'viewer' && pass.onlyEvent !== event) refuse(403, 'hub.watchOnly');
    this.drop(socket);
    if (!socket.connected) return {};
    this.members.set(socket, { ...pass, tokenHash, event });
    if (watches) void socket.join(roomOf(event));
    return {};
  }

  async play(socket: Socket, message: unknown): Promise<object> {
    const member = this.members.get(socket);
    if (!member) refuse(401, 'hub.pairedOnly');
    if (member.role === 'viewer') refuse(403, 'hub.watchOnly');
    await this.hub.limits.liveGames.consume(member.tokenHash);
    const game = checked(LiveMessage, message);
    if (!gameIn(game)) refuse(400, 'hub.invalidField', { field: 'replay' });
    this.show(member.event, game);
    this.hub.announce({ type: 'live', event: member.event, game });
    return {};
  }

  show(event: string, game: LiveMessage): void {
    this.io.local.to(roomOf(event)).emit('live', game);
  }

  /** A token may have been revoked through another process, so this is called every few seconds. */
  async dropRevoked(): Promise<void> {
    const hashes = new Set([...this.members.values()].map(({ tokenHash }) => tokenHash));
    for (const hash of hashes) {
      if (await passOf(this.hub, hash)) continue;
      for (const [socket, { tokenHash }] of this.members) {
        if (tokenHash !== hash) continue;
        this.drop(socket);
        socket.emit('revoked');
      }
    }
  }

  private drop(socket: Socket): void {
    const member = this.members.get(socket);
    if (member) void socket.leave(roomOf(member.event));
    this.members.delete(socket);
  }
}
