import * as v from 'valibot';
import { canonical } from '$lib/core/canonical';
import { mergeEvents } from '$lib/event/events';
import type { BoothEvent } from '$lib/event/schema';
import { erased } from '$lib/thrifty/boards/merge';
import { edited, ORGANISER_REVISION, type Run } from '$lib/thrifty/boards/run';
import { readEventWithPictures, UTC, writeEvent } from '$hub/events';
import { Name } from '$hub/fields';
import { refuse } from '$hub/refusal';
import { boardEntriesOf, removeEntries } from './board-entries';
import type { HubRun, RunTransaction } from './transaction';

export const Edits = v.pipe(
  v.object({
    name: v.optional(Name),
    hidden: v.optional(v.boolean()),
    staff: v.optional(v.boolean())
  }),
  v.check((edits) => Object.keys(edits).length > 0)
);

async function findRun(transaction: RunTransaction, idOrRef: string): Promise<HubRun> {
  const found = await transaction.find(idOrRef, idOrRef);
  // A ref comes first: anyone can choose an id, and so could choose another run's ref.
  const stored = found.find(({ ref }) => ref === idOrRef) ?? found[0];
  if (!stored) refuse(404, 'hub.noSuchRun');
  return stored;
}

export async function editRun(
  transaction: RunTransaction,
  idOrRef: string,
  { name, hidden, staff }: v.InferOutput<typeof Edits>
): Promise<HubRun> {
  const stored = await findRun(transaction, idOrRef);
  if (stored.run.erased) refuse(409, 'hub.runErased');
  let { run } = stored;
  if (name !== undefined) run = edited(run, 'name', name, ORGANISER_REVISION);
  if (hidden !== undefined) run = edited(run, 'hidden', hidden);
  if (staff !== undefined) run = edited(run, 'staff', staff);
  await transaction.write({ ...stored, run }, stored.run);
  return { ...stored, run };
}

export async function eraseRun(transaction: RunTransaction, idOrRef: string): Promise<void> {
  const stored = await findRun(transaction, idOrRef);
  if (!stored.run.erased) await transaction.write({ ...stored, ...erased(stored.run) }, stored.run);
}

/** Merges in a copy of an event, and rebuilds its boards if its days now start at another time. */
export async function publishEvent(transaction: RunTransaction, sent: BoothEvent): Promise<void> {
  const known = await readEventWithPictures(transaction.db, sent.id);
  const event = known ? mergeEvents(known, sent) : sent;
  if (canonical(event) === canonical(known)) return;
  await writeEvent(transaction.db, event);
  transaction.settings.set(event.id, event.settings);
  transaction.hasChanged = true;

  const before = known?.settings ?? UTC;
  if (
    before.timeZone === event.settings.timeZone &&
    before.dayStartsAt === event.settings.dayStartsAt
  )
    return;
  const rows = await transaction.db
    .selectFrom('runs')
    .select('run')
    .where('event_id', '=', event.id)
    .execute();
  const runs = rows.map(({ run }): Run => JSON.parse(run));
  for (const run of runs) await removeEntries(transaction.db, boardEntriesOf(run, before));
  for (const run of runs) await transaction.addToBoards(run);
}
