import * as v from 'valibot';
import { edited, erased, type Editable, type Run } from '$lib/thrifty/boards/run';
import { draft } from '$lib/thrifty/record/kinds';
import { Name } from '$hub/fields';
import { isInRecord, newId, openLog, writeAsHub } from '$hub/record/open-log';
import { refuse } from '$hub/refusal';
import { playerOf } from './board-entries';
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

/** The record of the event's player who has the run's name, or else a new one. */
async function playerFor({ db }: RunTransaction, run: Run): Promise<string | undefined> {
  if (!run.name) return undefined;
  const namesake = await db
    .selectFrom('runs')
    .select('run')
    .where('player', '=', playerOf(run))
    .where('event_id', '=', run.eventId)
    .where('trusted', '=', 1)
    .executeTakeFirst();
  return (namesake && JSON.parse(namesake.run).player) ?? newId();
}

export async function editRun(
  transaction: RunTransaction,
  idOrRef: string,
  { name, ...marks }: Partial<Editable>,
  now: number
): Promise<HubRun> {
  const stored = await findRun(transaction, idOrRef);
  if (stored.run.erased) refuse(409, 'hub.runErased');
  // A change to a booth's run is an entry in the event's record, so that every device learns of it.
  if (isInRecord(stored)) {
    const log = await openLog(transaction, stored.run.eventId, now);
    const about = stored.run.id;
    const drafts = Object.keys(marks).length > 0 ? [draft('mark', marks, { about })] : [];
    if (name !== undefined) {
      const player = await playerFor(transaction, { ...stored.run, name });
      drafts.push(draft('name', { name }, { about, player }));
    }
    await writeAsHub(transaction, log, drafts, now);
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
  if (!isInRecord(stored))
    return transaction.write({ ...stored, ...erased(stored.run) }, stored.run);
  const log = await openLog(transaction, stored.run.eventId, now);
  await writeAsHub(transaction, log, [draft('erase', {}, { about: stored.run.id })], now);
}
