import type { Calendar } from '$lib/core/calendar';
import { NO_PICTURES } from '$lib/event/events';
import type { BoothEvent } from '$lib/event/schema';
import type { EventBasics } from '$lib/thrifty/record/derive-settings';
import type { Db } from './db/tables';

/** For the world board, and for an event that nobody has published. */
export const UTC: Calendar = { timeZone: 'UTC', dayStartsAt: 0 };

/** Pictures have a column of their own, because they are large and boards do not need them. */
export async function readEvent(db: Db, id: string): Promise<EventBasics | undefined> {
  const row = await db.selectFrom('events').select('event').where('id', '=', id).executeTakeFirst();
  return row && JSON.parse(row.event);
}

export async function readEventWithPictures(db: Db, id: string): Promise<BoothEvent | undefined> {
  const row = await db.selectFrom('events').selectAll().where('id', '=', id).executeTakeFirst();
  return row && { result: null, ...JSON.parse(row.event), pictures: JSON.parse(row.pictures) };
}

export async function writeEvent(db: Db, event: EventBasics): Promise<void> {
  const text = JSON.stringify(event);
  await db
    .insertInto('events')
    .values({ id: event.id, event: text, pictures: JSON.stringify(NO_PICTURES) })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ event: text }))
    .execute();
}
