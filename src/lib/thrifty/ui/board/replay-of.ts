import { hub } from '$lib/net/hub.svelte';
import { waitingRecord } from '$lib/thrifty/runs/run-saver';
import { readReplay } from '$lib/thrifty/runs/store';

/** A run's replay, stored or still waiting to be. Undefined when it cannot be read. */
export async function replayOf(id: string): Promise<string | undefined> {
  const waiting = waitingRecord(id);
  return waiting?.replay ?? readReplay(id).catch(() => undefined);
}

export const replayOnHub = (ref: string): Promise<string | undefined> =>
  hub.call(`replays/${ref}`, { token: '' }).then(
    (answer) => {
      const { replay } = answer as { replay?: unknown };
      return typeof replay === 'string' ? replay : undefined;
    },
    () => undefined
  );
