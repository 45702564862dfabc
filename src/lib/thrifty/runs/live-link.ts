import type { Socket } from 'socket.io-client';
import * as v from 'valibot';
import { ask, openSocket } from '$lib/net/socket';
import { gameIn, LiveMessage, MAX_LIVE_REPLAY_LENGTH } from '$lib/thrifty/boards/live-message';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { openLiveChannel, type LiveUpdate } from '$lib/thrifty/stage/broadcast';

const RETRY_MS = 5000;

export interface LiveLink {
  address: string;
  token: string;
  event: string;
}

/** Joins the event's live games on the hub, and again after every reconnection. */
function tuneIn(
  { address, token, event }: LiveLink,
  watches: boolean,
  onTuned: (socket: Socket | null) => void
): () => void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  const hangUp = openSocket(address, (socket) => {
    function tune(): void {
      clearTimeout(retry);
      ask(socket, 'tune', { token, event, watches }).then(
        () => onTuned(socket),
        () => socket.connected && (retry = setTimeout(tune, RETRY_MS))
      );
    }
    socket.on('connect', tune);
    socket.on('disconnect', () => onTuned(null));
    socket.on('revoked', () => onTuned(null));
  });
  return () => {
    hangUp();
    clearTimeout(retry);
  };
}

/** Sends the games that are played in this browser to the hub, until the returned function is called. */
export function sendLiveGames(link: LiveLink): () => void {
  let socket: Socket | null = null;
  const hangUp = tuneIn(link, false, (tuned) => (socket = tuned));
  const channel = openLiveChannel();
  channel.onmessage = ({ data }: MessageEvent<LiveUpdate>): void => {
    const { liveId, isRunning, isRelayed } = data;
    // Every window hears the game, and the one that plays it is in view.
    if (!socket || isRelayed || (isRunning && document.hidden)) return;
    const replay = encodeReplay(data);
    if (replay.length > MAX_LIVE_REPLAY_LENGTH) return;
    // On a slow network the next message makes up for a dropped one.
    (isRunning ? socket.volatile : socket).emit('play', { liveId, replay, isRunning });
  };
  return () => {
    channel.close();
    hangUp();
  };
}

/** Hears the games on the event's other devices, until the returned function is called. */
export function receiveLiveGames(
  link: LiveLink,
  onUpdate: (update: LiveUpdate) => void,
  onConnection: (isConnected: boolean) => void
): () => void {
  function hear(sent: unknown): void {
    if (!v.is(LiveMessage, sent)) return;
    const game = gameIn(sent);
    if (game)
      onUpdate({ ...game, liveId: sent.liveId, isRunning: sent.isRunning, isRelayed: true });
  }
  return tuneIn(link, true, (socket) => {
    socket?.off('live').on('live', hear);
    onConnection(!!socket);
  });
}
