import type { Calendar } from '$lib/core/calendar';
import type { BoothEvent } from '$lib/event/schema';
import type { Db } from './db/tables';

/** For the world board, and for an event that nobody has published. */
export const UTC: Calendar = { timeZone: 'UTC', dayStartsAt: 0 };

/** Pictures have a column of their own, because they are large and boards do not need them. */
export async function readEvent(
  db: Db,
  id: string
): Promise<Omit<BoothEvent, 'pictures'> | undefined> {
  const row = await db.selectFrom('events').select('event').where('id', '=', id).executeTakeFirst();
  return row && JSON.parse(row.event);
}

export async function readEventWithPictures(db: Db, id: string): Promise<BoothEvent | undefined> {
  const row = await db.selectFrom('events').selectAll().where('id', '=', id).executeTakeFirst();
  return row && { ...JSON.parse(row.event), pictures: JSON.parse(row.pictures) };
}

export async function writeEvent(db: Db, { pictures, ...event }: BoothEvent): Promise<void> {
  const row = { id: event.id, event: JSON.stringify(event), pictures: JSON.stringify(pictures) };
  await db
    .insertInto('events')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}
