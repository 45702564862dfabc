// Copies what an event's record says into the tables that the public boards are read from.
import { canonical } from '$lib/core/canonical';
import { erased, type Run, type RunRecord } from '$lib/thrifty/boards/run';
import type { EventFacts } from '$lib/thrifty/record/facts';
import { hashOf } from '$hub/access';
import { readEvent, UTC, writeEvent } from '$hub/events';
import { boardEntriesOf, removeEntries } from '$hub/runs/board-entries';
import { refOf, type RunTransaction } from '$hub/runs/transaction';

/** Stores the event's settings, and rebuilds its boards if its days now start at another time. */
export async function publishEvent(
  transaction: RunTransaction,
  { event }: EventFacts
): Promise<void> {
  if (!event) return;
  const known = await readEvent(transaction.db, event.id);
  if (canonical(event) === canonical(known)) return;
  await writeEvent(transaction.db, event);
  transaction.settings.set(event.id, event.settings);

  const before = known?.settings ?? UTC;
  const { timeZone, dayStartsAt } = event.settings;
  if (before.timeZone === timeZone && before.dayStartsAt === dayStartsAt) return;
  const rows = await transaction.db
    .selectFrom('runs')
    .select('run')
    .where('event_id', '=', event.id)
    .execute();
  const runs = rows.map(({ run }): Run => JSON.parse(run));
  for (const run of runs) await removeEntries(transaction.db, boardEntriesOf(run, before));
  for (const run of runs) await transaction.addToBoards(run);
}

export async function publishRun(transaction: RunTransaction, record: RunRecord): Promise<void> {
  const { run, replay } = record;
  if (run.isUnfinished) return;
  const ref = refOf(replay);
  const found = await transaction.find(run.id, ref);
  const stored = found.find((one) => one.run.id === run.id);
  const isOfOtherEvent = stored?.isTrusted && stored.run.eventId !== run.eventId;
  if (isOfOtherEvent || stored?.run.erased || canonical(stored?.run) === canonical(run)) return;
  if (run.erased) {
    // A run that came already erased has a row too, so that it cannot be posted afterwards.
    const row = stored ?? { ref: hashOf(run.id), isTrusted: true, sender: '' };
    return transaction.write({ ...row, ...record }, stored?.run);
  }
  if (!stored && run.origin !== 'fresh') return;

  // A replay is listed once. A booth's run takes the place of a visitor's copy of it.
  const twin = found.find((one) => one !== stored);
  if (twin?.isTrusted) return;
  if (twin)
    await transaction.write({ ...twin, ...erased(twin.run), ref: hashOf(twin.run.id) }, twin.run);
  await transaction.write(
    { ...record, ref, isTrusted: true, sender: stored?.sender ?? '' },
    stored?.run
  );
}
