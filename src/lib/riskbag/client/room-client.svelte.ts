import type { Socket } from 'socket.io-client';
import { problem, type Problem } from '$lib/core/errors/error';
import { checkedAnswer } from '$lib/net/checked-answer';
import type { HubError } from '$lib/net/hub-error';
import { ask, openSocket } from '$lib/net/socket';
import type { Move } from '$lib/riskbag/rules/match';
import type { RoomAction, RoomView } from '$lib/riskbag/rules/room';
import { RoomAnswer } from '$lib/riskbag/rules/room-answer';
import { CURRENT_RULES } from '$lib/riskbag/rules/versions';
import type { MatchView } from '$lib/riskbag/rules/view';
import type { MatchClient } from './match-client';
import {
  forgetCredentials,
  saveCredentials,
  savedCredentials,
  type SeatCredentials
} from './seat-credentials';
import { store } from './store.svelte';

const UNREACHABLE = problem('net.unreachable');
const RETRY_MS = 2000;
const CONNECT_TIMEOUT_MS = 8000;

/** A seat in a room on the hub, which runs the match. Create it while a component starts. */
export class RoomClient implements MatchClient {
  room = $state.raw<RoomView | null>(null);
  /** Why the room cannot be reached just now. The seat is kept meanwhile. */
  connectionProblem = $state.raw<Problem | null>(null);
  /** Why this seat is gone for good. */
  seatLost = $state.raw<Problem | null>(null);
  private tries = $state(0);
  private socket: Socket | undefined;
  private clockOffset = 0;

  constructor(private credentials: SeatCredentials) {
    $effect(() => {
      void this.tries;
      if (this.seatLost) return;
      const timer = setTimeout(
        () => this.socket?.connected || (this.connectionProblem = UNREACHABLE),
        CONNECT_TIMEOUT_MS
      );
      const close = openSocket(credentials.address, (socket) => {
        this.socket = socket;
        socket.on('connect', () => this.join(socket));
        socket.on('connect_error', () => (this.connectionProblem = UNREACHABLE));
        socket.on('disconnect', () => socket.active && (this.connectionProblem = UNREACHABLE));
        socket.on('room', (room) => this.onRoom(room));
        socket.on('closed', () => this.loseSeat(problem('room.closed')));
      });
      return () => {
        clearTimeout(timer);
        close();
      };
    });
  }

  /** Only while the room has a match. */
  get view(): MatchView {
    return this.room?.view as MatchView;
  }

  now(): number {
    return performance.now() + this.clockOffset;
  }

  retry(): void {
    this.connectionProblem = null;
    this.tries++;
  }

  send(move: Move): Promise<Problem | null> {
    return this.act({ type: 'move', move, cue: this.view.cue });
  }

  skip(): Promise<Problem | null> {
    return this.act({ type: 'skip' });
  }

  /** Resolves to why it was refused, or null. */
  async act(action: RoomAction): Promise<HubError | null> {
    try {
      this.setRoom(await this.askForRoom(this.socket, 'act', action));
      return null;
    } catch (error) {
      return error as HubError;
    }
  }

  private async askForRoom(
    socket: Socket | undefined,
    name: string,
    message: unknown
  ): Promise<RoomView> {
    return checkedAnswer(RoomAnswer, await ask(socket, name, message)).room;
  }

  private onRoom(room: unknown): void {
    try {
      this.setRoom(checkedAnswer(RoomAnswer, { room }).room);
    } catch (error) {
      this.connectionProblem = error as HubError;
    }
  }

  private async join(socket: Socket): Promise<void> {
    const { code, secret, name } = this.credentials;
    try {
      const room = await this.askForRoom(socket, 'sit', {
        code,
        secret,
        name,
        rulesVersion: CURRENT_RULES.version
      });
      this.credentials = { ...this.credentials, code: room.code, name: undefined };
      saveCredentials(this.credentials);
      this.connectionProblem = null;
      this.setRoom(room);
    } catch (thrown) {
      const error = thrown as HubError;
      // After an update, the seat in a room with newer rules is still there to take back.
      if (!error.isTemporary && error.code !== 'room.appTooOld') return this.loseSeat(error);
      this.connectionProblem = error;
      if (error.isTemporary) setTimeout(() => socket.connected && this.join(socket), RETRY_MS);
    }
  }

  private setRoom(room: RoomView): void {
    if (room.version <= (this.room?.version ?? 0)) return;
    if (!room.you) return this.loseSeat(problem('room.seatLost'));
    this.room = room;
    this.clockOffset = room.now - performance.now();
    if (room.view?.phase === 'over' && room.view.you >= 0)
      void store.addToHistory(room.matchId, room.view);
  }

  private loseSeat(reason: Problem): void {
    this.seatLost = reason;
    if (savedCredentials()?.secret === this.credentials.secret) forgetCredentials();
  }
}
