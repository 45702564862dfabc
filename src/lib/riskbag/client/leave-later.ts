import type { HubError } from '$lib/net/hub-error';
import { ask, openSocket } from '$lib/net/socket';
import { CURRENT_RULES } from '$lib/riskbag/rules/versions';
import { forgetCredentials, savedCredentials, type SeatCredentials } from './seat-credentials';

const RETRY_MS = 2000;

/** Gives up a seat as soon as its hub can be reached. It tries until the returned function is called. */
export function leaveLater(
  { address, code, secret }: SeatCredentials,
  ondone: () => void
): () => void {
  return openSocket(address, (socket) => {
    async function leave(): Promise<void> {
      try {
        await ask(socket, 'sit', { code, secret, rulesVersion: CURRENT_RULES.version });
        await ask(socket, 'act', { type: 'leave' });
      } catch (error) {
        // Any other refusal means that the seat or the room is gone already.
        if ((error as HubError).isTemporary)
          return void setTimeout(() => socket.connected && leave(), RETRY_MS);
      }
      if (savedCredentials()?.secret === secret) forgetCredentials();
      ondone();
    }
    socket.on('connect', leave);
  });
}
