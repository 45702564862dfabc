import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { NO_EVENT } from '$lib/core/no-event';
import { countIn, Id, type Draft } from '$lib/thrifty/record/entry';
import { append, emptyState, offerPictures } from '$lib/thrifty/record/log';
import { draftsFor } from '$lib/thrifty/record/old-data';
import { readEventWithPictures } from '$hub/events';
import { hubRunFrom, type HubRun, type RunTransaction } from '$hub/runs/transaction';
import { readLogState, SqlLog } from './sql-log';

export const newId = (): string => randomBytes(12).toString('hex');

/** Visitors' runs, and runs outside any event, are in no record. */
export const isInRecord = ({ isTrusted, run }: HubRun): boolean =>
  isTrusted && run.eventId !== NO_EVENT && v.is(Id, run.id);

/**
 * Adds to the hub's own log. Each process has its own, and begins another if the database no
 * longer holds what it wrote, so a restored hub never uses an entry's number twice.
 */
export async function writeAsHub(
  transaction: RunTransaction,
  log: SqlLog,
  drafts: Draft[],
  now: number
): Promise<void> {
  if (drafts.length === 0) return;
  const { eventId, heads } = log.state;
  const own = transaction.ownLogs.get(eventId);
  const writer = own && countIn(heads, own.writer) === own.count ? own.writer : newId();
  await append(log, writer, drafts, now);
  transaction.ownLogs.set(eventId, { writer, count: countIn(heads, writer) });
  await log.saveState();
}

/** Opens an event's record. The first time, it takes in what the hub had before it kept records. */
export async function openLog(
  transaction: RunTransaction,
  eventId: string,
  now: number
): Promise<SqlLog> {
  const { db } = transaction;
  const state = await readLogState(db, eventId);
  if (state) return new SqlLog(transaction, state);

  const log = new SqlLog(transaction, emptyState(eventId));
  const event = await readEventWithPictures(db, eventId);
  const rows = await db
    .selectFrom('runs')
    .selectAll()
    .where('event_id', '=', eventId)
    .where('trusted', '=', 1)
    .execute();
  const records = rows.map(hubRunFrom).filter(isInRecord);
  if (event) await offerPictures(log, event.pictures);
  await writeAsHub(transaction, log, await draftsFor(log, { event, records }), now);
  return log;
}
