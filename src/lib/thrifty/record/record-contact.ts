import type { SealedDetails } from '$lib/thrifty/boards/run';
import { CONTACTS } from './contact-kinds';
import { write, type DeviceLog } from './device-log';
import { draft } from './kinds';
import { groupedByAbout } from './log';

/** Gives runs their sealed details, unless they have or had some. Resolves to how many were new. */
export async function recordContacts(
  log: DeviceLog,
  given: (SealedDetails & { id: string })[]
): Promise<number> {
  const entriesAbout = groupedByAbout(await log.about(given.map(({ id }) => id)));
  const added = given.filter(({ id, to }) =>
    entriesAbout(id).every(
      ({ kind, data }) => kind !== 'contact' || (data !== null && (data as SealedDetails).to !== to)
    )
  );
  const drafts = added.map(({ id, to, sealed }) =>
    draft('contact', { to, sealed }, { about: id, player: CONTACTS })
  );
  if (drafts.length > 0) await write(log, drafts);
  return drafts.length;
}
