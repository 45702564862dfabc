// Details that are not sealed: those from version 1, and those of an event that has no key yet.
import type { Run, SealedDetails } from '$lib/thrifty/boards/run';
import { areContactsDeleted } from '$lib/thrifty/record/contact-deletion';
import type { RunDetails } from '$lib/thrifty/record/files';
import type { Tables } from './database';

const contactOf = ({ contact }: RunDetails): string => contact.trim().toLowerCase();

const erasureOf = ({ id }: { id: string }): string => `details.${id}`;

/** The same event's Guest runs that have one of the `given` contacts, and so are the same person's. */
async function guestRunsSharing(tables: Tables, given: RunDetails[]): Promise<Run[]> {
  const contacts = new Set(given.map(contactOf).filter(Boolean));
  if (contacts.size === 0) return [];
  const same = (await tables.details.toArray()).filter((row) => contacts.has(contactOf(row)));
  const runs = await tables.runs.bulkGet(same.map(({ id }) => id));
  const own = await tables.runs.bulkGet(given.map(({ id }) => id));
  const events = new Set(own.map((run) => run?.eventId));
  return runs.filter((run): run is Run => !!run && !run.name && events.has(run.eventId));
}

/** Deletes an erased player's details, and their contact from any run that they left unnamed. */
export async function eraseDetails(tables: Tables, given: RunDetails[]): Promise<void> {
  const guests = await guestRunsSharing(tables, given);
  await tables.details.bulkDelete([...given, ...guests].map(({ id }) => id));
  // These runs stay, so an old file could otherwise give them the contact again.
  await tables.done.bulkPut(guests.map((run) => ({ id: erasureOf(run) })));
}

export async function detailsOf(tables: Tables, ids: string[]): Promise<RunDetails[]> {
  return (await tables.details.bulkGet(ids)).filter((row) => row !== undefined);
}

export async function unsealedOf(tables: Tables, eventId: string): Promise<RunDetails[]> {
  const all = await tables.details.toArray();
  const runs = await tables.runs.bulkGet(all.map(({ id }) => id));
  return all.filter((_, at) => runs[at]?.eventId === eventId);
}

/** Whether a run is here, and nothing in its event's record rules out plain details for it. */
async function takesDetails({ logs, entries }: Tables, run?: Run): Promise<boolean> {
  if (!run || run.erased) return false;
  const state = await logs.get(run.eventId);
  if (state && areContactsDeleted(state)) return false;
  const rows = await entries.where('[eventId+entry.about]').equals([run.eventId, run.id]).toArray();
  // A copy that is sealed to a lost key does not stand in the way.
  const isSealedToOurs = (data: unknown): boolean =>
    !!state?.trustedKey?.startsWith((data as SealedDetails).to);
  return !rows.some(
    ({ entry }) =>
      entry.kind === 'contact' && !entry.refused && entry.data && isSealedToOurs(entry.data)
  );
}

/** Keeps details for runs that are here and have none. Resolves to how many were new. */
export async function addDetails(tables: Tables, given: RunDetails[]): Promise<number> {
  const ids = given.map(({ id }) => id);
  const [runs, known] = await Promise.all([tables.runs.bulkGet(ids), tables.details.bulkGet(ids)]);
  const erasures = await tables.done.bulkGet(given.map(erasureOf));
  const takes = await Promise.all(runs.map((run) => takesDetails(tables, run)));
  const added = given.filter((_, at) => takes[at] && !known[at] && !erasures[at]);
  await tables.details.bulkPut(added);
  await eraseDetails(
    tables,
    given.filter((_, at) => runs[at]?.erased)
  );
  return added.length;
}
