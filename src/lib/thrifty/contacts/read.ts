import type { PrivateDetails } from '$lib/thrifty/boards/run';
import { areContactsDeleted } from '$lib/thrifty/record/contact-deletion';
import { CONTACTS } from '$lib/thrifty/record/contact-kinds';
import { entriesOf, type EntryOf } from '$lib/thrifty/record/kinds';
import { withDatabase, type Tables } from '$lib/thrifty/runs/database';
import { unsealedOf } from '$lib/thrifty/runs/details';
import { contactKey, toContact, type Contact, type EventContacts } from './contact';
import { openDetails } from './sealing';

/** Opening one takes a millisecond or more, so the page gets a turn after this many. */
const OPENED_AT_ONCE = 25;

/** What the last read opened, by run and ciphertext. */
let opened = new Map<string, PrivateDetails>();

async function sealedOf({ entries }: Tables, eventId: string): Promise<EntryOf<'contact'>[]> {
  const rows = await entries.where('[eventId+entry.player]').equals([eventId, CONTACTS]).toArray();
  return entriesOf(
    'contact',
    rows.map(({ entry }) => entry)
  );
}

/** All of an event's contacts and age groups that this device can read. Only the admin may show them. */
export async function readContacts(eventId: string): Promise<EventContacts> {
  const [state, sealed, unsealed] = await withDatabase((tables) =>
    Promise.all([tables.logs.get(eventId), sealedOf(tables, eventId), unsealedOf(tables, eventId)])
  );
  const byRun = new Map(unsealed.map((details) => [details.id, toContact(details)]));
  const known = opened;
  const current = new Map<string, PrivateDetails>();
  let sinceTurn = 0;
  for (const { about: id = '', data } of state?.ownKeys ? sealed : []) {
    const name = `${eventId}/${id}/${data.sealed}`;
    if (!known.has(name) && ++sinceTurn % OPENED_AT_ONCE === 0)
      await new Promise((resolve) => setTimeout(resolve));
    const details =
      known.get(name) ?? (await openDetails(data, { id, eventId }, state?.ownKeys ?? []));
    if (!details) continue;
    current.set(name, details);
    // The first stands, so that a later entry cannot put another address on a winner's run.
    if (!byRun.has(id)) byRun.set(id, toContact(details));
  }
  opened = current;
  const unread = sealed.map(({ about = '' }) => about).filter((id) => !byRun.has(id));
  return {
    byRun,
    unreadable: new Set(unread).size,
    areDeleted: !!state && areContactsDeleted(state)
  };
}

/** Whether this device has any of the event's contacts, readable or not. */
export function holdsContacts(eventId: string): Promise<boolean> {
  return withDatabase(async (tables) => {
    const held = await Promise.all([sealedOf(tables, eventId), unsealedOf(tables, eventId)]);
    return held.some((some) => some.length > 0);
  });
}

/** Whether someone at this device's admin could read a contact of any event. */
export function holdsReadableContacts(): Promise<boolean> {
  return withDatabase(async (tables) => {
    for (const { eventId, ownKeys } of await tables.logs.toArray())
      if (ownKeys && (await sealedOf(tables, eventId)).length > 0) return true;
    return (await tables.details.count()) > 0;
  });
}

/** The runs that were given a contact which one of `ids` has. */
export function runsSharingContact(byRun: Map<string, Contact>, ids: string[]): Set<string> {
  const keyOf = (id: string): string => contactKey(byRun.get(id)?.contact ?? '');
  const given = new Set(ids.map(keyOf).filter(Boolean));
  return new Set([...byRun.keys()].filter((id) => given.has(keyOf(id))));
}
