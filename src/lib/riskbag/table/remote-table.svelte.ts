import type { Socket } from 'socket.io-client';
import { problem } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain';
import { checkedAnswer } from '$lib/net/checked-answer';
import type { HubError } from '$lib/net/hub-error';
import { ask, openSocket } from '$lib/net/socket';
import type { Move } from '$lib/riskbag/rules/match';
import type { RoomAction, RoomView } from '$lib/riskbag/rules/room';
import { RoomAnswer } from '$lib/riskbag/rules/room-answer';
import type { View } from '$lib/riskbag/rules/view';
import { noteResult } from './saved';
import type { Table } from './table';
import { forgetTicket, keepTicket, savedTicket, type Ticket } from './ticket';

const UNREACHABLE = explain(problem('net.unreachable'));
const RETRY_MS = 2000;
const PATIENCE_MS = 8000;

/** A seat in a room on the hub, which is the referee. Create it while a component starts. */
export class RemoteTable implements Table {
  room = $state.raw<RoomView | null>(null);
  /** Why the table cannot be reached just now. It goes on trying. */
  trouble = $state('');
  /** Why this seat is gone for good. */
  ending = $state('');
  private tries = $state(0);
  private socket: Socket | undefined;
  private clockOffset = 0;

  constructor(private ticket: Ticket) {
    $effect(() => {
      void this.tries;
      if (this.ending) return;
      const timer = setTimeout(
        () => this.socket?.connected || (this.trouble = UNREACHABLE),
        PATIENCE_MS
      );
      const hangUp = openSocket(ticket.address, (socket) => {
        this.socket = socket;
        socket.on('connect', () => this.sit(socket));
        socket.on('connect_error', () => (this.trouble = UNREACHABLE));
        socket.on('disconnect', () => socket.active && (this.trouble = UNREACHABLE));
        socket.on('room', (room) => this.hear(room));
        socket.on('closed', () =>
          this.end('The room was closed, because nobody had played in it for a while.')
        );
      });
      return () => {
        clearTimeout(timer);
        hangUp();
      };
    });
  }

  /** Only while the room has a match. */
  get view(): View {
    return this.room?.view as View;
  }

  now(): number {
    return performance.now() + this.clockOffset;
  }

  retry(): void {
    this.trouble = '';
    this.tries++;
  }

  send(move: Move): Promise<string | null> {
    return this.act({ type: 'move', move, cue: this.view.cue });
  }

  /** Resolves to why it was refused, or null. */
  act(action: RoomAction): Promise<string | null> {
    return this.askForRoom(this.socket, 'act', action).then(
      (room) => (this.take(room), null),
      explain
    );
  }

  private async askForRoom(
    socket: Socket | undefined,
    name: string,
    message: unknown
  ): Promise<RoomView> {
    return checkedAnswer(RoomAnswer, await ask(socket, name, message)).room;
  }

  private hear(room: unknown): void {
    try {
      this.take(checkedAnswer(RoomAnswer, { room }).room);
    } catch (error) {
      this.trouble = explain(error);
    }
  }

  private async sit(socket: Socket): Promise<void> {
    const { code, secret, name } = this.ticket;
    try {
      const room = await this.askForRoom(socket, 'sit', { code, secret, name });
      this.ticket = { ...this.ticket, code: room.code, name: undefined };
      keepTicket(this.ticket);
      this.trouble = '';
      this.take(room);
    } catch (thrown) {
      const error = thrown as HubError;
      if (!error.isTemporary) return this.end(explain(error));
      this.trouble = explain(error);
      setTimeout(() => socket.connected && this.sit(socket), RETRY_MS);
    }
  }

  private take(room: RoomView): void {
    if (room.version <= (this.room?.version ?? 0)) return;
    if (!room.you) return this.end('You are no longer in that room.');
    this.room = room;
    this.clockOffset = room.now - performance.now();
    if (room.view?.phase === 'over' && room.view.you >= 0) noteResult(room.matchId, room.view);
  }

  private end(reason: string): void {
    this.ending = reason;
    if (savedTicket()?.secret === this.ticket.secret) forgetTicket();
  }
}
