import * as v from 'valibot';
import { canonical } from '$lib/core/canonical';
import { mergeEvents } from '$lib/event/events';
import type { BoothEvent } from '$lib/event/schema';
import { erased } from '$lib/thrifty/boards/merge';
import { edited, ORGANISER_REVISION, type Run } from '$lib/thrifty/boards/run';
import { readWholeEvent, UTC, writeEvent } from '$hub/events';
import { refuse } from '$hub/refusal';
import { bestRowsOf, withdraw } from './bests';
import type { Kept, Page } from './ledger';
import { Name } from './submit';

export const Edits = v.pipe(
  v.object({
    name: v.optional(Name),
    hidden: v.optional(v.boolean()),
    staff: v.optional(v.boolean())
  }),
  v.check((edits) => Object.keys(edits).length > 0)
);

async function runAt(page: Page, idOrRef: string): Promise<Kept> {
  const found = await page.find(idOrRef, idOrRef);
  // A ref comes first: anyone can choose an id, and so could choose another run's ref.
  const kept = found.find(({ ref }) => ref === idOrRef) ?? found[0];
  if (!kept) refuse(404, 'hub.noSuchRun');
  return kept;
}

export async function editRun(
  page: Page,
  idOrRef: string,
  { name, hidden, staff }: v.InferOutput<typeof Edits>
): Promise<Kept> {
  const kept = await runAt(page, idOrRef);
  if (kept.run.erased) refuse(409, 'hub.runErased');
  let { run } = kept;
  if (name !== undefined) run = edited(run, 'name', name, ORGANISER_REVISION);
  if (hidden !== undefined) run = edited(run, 'hidden', hidden);
  if (staff !== undefined) run = edited(run, 'staff', staff);
  await page.write({ ...kept, run }, kept.run);
  return { ...kept, run };
}

export async function eraseRun(page: Page, idOrRef: string): Promise<void> {
  const kept = await runAt(page, idOrRef);
  if (!kept.run.erased) await page.write({ ...kept, ...erased(kept.run) }, kept.run);
}

/** Merges a copy of an event. If its days now turn over at another time, its boards are made again. */
export async function publishEvent(page: Page, sent: BoothEvent): Promise<void> {
  const known = await readWholeEvent(page.db, sent.id);
  const event = known ? mergeEvents(known, sent) : sent;
  if (canonical(event) === canonical(known)) return;
  await writeEvent(page.db, event);
  page.settings.set(event.id, event.settings);
  page.hasChanged = true;

  const before = known?.settings ?? UTC;
  if (
    before.timeZone === event.settings.timeZone &&
    before.dayStartsAt === event.settings.dayStartsAt
  )
    return;
  const rows = await page.db
    .selectFrom('runs')
    .select('run')
    .where('event_id', '=', event.id)
    .execute();
  const runs = rows.map(({ run }): Run => JSON.parse(run));
  for (const run of runs) await withdraw(page.db, bestRowsOf(run, before));
  for (const run of runs) await page.rank(run);
}
