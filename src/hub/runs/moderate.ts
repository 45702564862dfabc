import * as v from 'valibot';
import { edited, erased } from '$lib/thrifty/boards/run';
import type { Draft } from '$lib/thrifty/record/entry';
import { draft } from '$lib/thrifty/record/kinds';
import { Name } from '$hub/fields';
import { isInRecord, newId, openLog, writeAsHub } from '$hub/record/open-log';
import { refuse } from '$hub/refusal';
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

/** A change to a booth's run is an entry in the event's record, so that every device learns of it. */
async function record(
  transaction: RunTransaction,
  { run }: HubRun,
  drafts: Draft[],
  now: number
): Promise<void> {
  await writeAsHub(transaction, await openLog(transaction, run.eventId, now), drafts, now);
}

export async function editRun(
  transaction: RunTransaction,
  idOrRef: string,
  { name, ...marks }: v.InferOutput<typeof Edits>,
  now: number
): Promise<HubRun> {
  const stored = await findRun(transaction, idOrRef);
  if (stored.run.erased) refuse(409, 'hub.runErased');
  if (isInRecord(stored)) {
    const about = stored.run.id;
    const drafts = Object.keys(marks).length > 0 ? [draft('mark', marks, { about })] : [];
    if (name !== undefined)
      drafts.push(draft('name', { name }, { about, player: name ? newId() : undefined }));
    await record(transaction, stored, drafts, now);
    return findRun(transaction, stored.ref);
  }

  let { run } = stored;
  if (name !== undefined) run = edited(run, 'name', name);
  if (marks.hidden !== undefined) run = edited(run, 'hidden', marks.hidden);
  if (marks.staff !== undefined) run = edited(run, 'staff', marks.staff);
  await transaction.write({ ...stored, run }, stored.run);
  return { ...stored, run };
}

export async function eraseRun(
  transaction: RunTransaction,
  idOrRef: string,
  now: number
): Promise<void> {
  const stored = await findRun(transaction, idOrRef);
  if (stored.run.erased) return;
  if (isInRecord(stored))
    await record(transaction, stored, [draft('erase', {}, { about: stored.run.id })], now);
  else await transaction.write({ ...stored, ...erased(stored.run) }, stored.run);
}
