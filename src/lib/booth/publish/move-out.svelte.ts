import { backupOf } from '$lib/booth/backup/export';
import { fail, problem } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain';
import { deviceId } from '$lib/device/device-id';
import { newId } from '$lib/device/identity';
import { storageProblem } from '$lib/device/storage-problem';
import { secretKeysOf } from '$lib/thrifty/contacts/keys';
import { record } from '$lib/thrifty/runs/current-record.svelte';
import { inRecord } from '$lib/thrifty/runs/record';
import { thisDevice } from '$lib/thrifty/runs/this-device';
import { messageFrom, MOVE_HASH, type MoveMessage } from './move-messages';

const PATIENCE_MS = 20_000;

async function offerOf(eventId: string): Promise<MoveMessage> {
  await record.settle();
  return {
    version: 1,
    type: 'event',
    backup: (await backupOf(eventId)).text,
    secret: await inRecord(async ({ state }) => state.secret, eventId),
    secretKeys: await inRecord(async ({ state }) => secretKeysOf(state), eventId),
    deviceId: deviceId(),
    deviceName: thisDevice.current.name
  };
}

/** The new address writes this device's log from now on, so anything done here needs a new one. */
async function giveUpLog(eventId: string): Promise<void> {
  await inRecord(
    async ({ state }) => Object.assign(state, { secret: newId(), peers: {} }),
    eventId
  );
  await record.refresh();
}

/** The old address's side of a move. It outlives the screen, because the answer may come late. */
class MoveOut {
  isWaiting = $state(false);
  failure = $state('');
  /** The last move that was completed. */
  done = $state.raw<{ eventId: string; address: string } | null>(null);
  private stopListening: (() => void) | undefined;

  /** Call it straight from a tap, which a new window needs. */
  start(eventId: string, address: string): void {
    this.stopListening?.();
    this.failure = '';
    const other = open(`${address}admin/${MOVE_HASH}`);
    if (!other) return this.stop(explain(problem('move.blocked')));

    this.isWaiting = true;
    // It goes on listening after this, as the other window may be waiting for its PIN.
    const timer = setTimeout(
      () => this.stop(explain(problem('move.noAnswer', { address }))),
      PATIENCE_MS
    );
    const { origin } = new URL(address);
    const answer = async (message: MoveMessage): Promise<void> => {
      if (message.type === 'ready') {
        if (message.eventId !== eventId) fail('move.otherEvent');
        other.postMessage(await offerOf(eventId), origin);
      } else if (message.type === 'stored') {
        this.stopListening?.();
        await giveUpLog(eventId);
        this.done = { eventId, address };
        this.stop('');
      } else if (message.type === 'refused') {
        this.stopListening?.();
        this.stop(message.reason);
      }
    };
    const listener = (event: MessageEvent): void => {
      const message = event.origin === origin && messageFrom(other, event);
      if (!message) return;
      answer(message).catch((error) => {
        const reason = explain(storageProblem(error));
        other.postMessage({ version: 1, type: 'refused', reason } satisfies MoveMessage, origin);
        this.stopListening?.();
        this.stop(reason);
      });
    };
    addEventListener('message', listener);
    this.stopListening = () => {
      clearTimeout(timer);
      removeEventListener('message', listener);
    };
  }

  private stop(failure: string): void {
    this.isWaiting = false;
    this.failure = failure;
  }
}

export const moveOut = new MoveOut();
