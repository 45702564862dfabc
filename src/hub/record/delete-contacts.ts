import { isReadingDue, readClock } from '$lib/thrifty/record/contact-deletion';
import type { LogState } from '$lib/thrifty/record/log';
import type { HubContext } from '$hub/context';
import type { RunWriter } from '$hub/runs/writer';
import { openLog, writeAsHub } from './open-log';

/** Reads the hub's clock against each event's deletion date, as a device reads its own. */
export async function deleteDueContacts(
  { store, now }: HubContext,
  writer: RunWriter
): Promise<void> {
  const rows = await store.use((db) => db.selectFrom('logs').select('state').execute());
  for (const row of rows) {
    const state: LogState = JSON.parse(row.state);
    if (!isReadingDue(state, now())) continue;
    await writer.change(async (transaction) => {
      const log = await openLog(transaction, state.eventId, now());
      await writeAsHub(transaction, log, await readClock(log, now()), now());
      await log.saveState();
    });
  }
}
