// Contacts in the model: they stay until they are erased or deleted, and then they stay gone.
import { readClock } from '$lib/thrifty/record/contact-deletion';
import { write } from '$lib/thrifty/record/device-log';
import { draft } from '$lib/thrifty/record/kinds';
import { recordContacts } from '$lib/thrifty/record/record-contact';
import { DAY } from '$tests/support/event-devices';
import { hasAll, heldBy } from './ledger';
import { demand } from './promises';

export const DELETION_DAY = '2027-01-31';

const contactsOn = ({ entries }) => entries.filter(({ kind }) => kind === 'contact');
const heldOn = (holder) => contactsOn(holder).filter(({ data }) => data !== null);

/** The record does not look inside a sealed contact, so any text will do. */
export function leaveContact({ ledger }, device, { id }) {
  return ledger.note(device, { type: 'contact' }, () =>
    device.act((log) => recordContacts(log, [{ id, to: '0123abcd', sealed: id }]))
  );
}

export function deleteContacts({ ledger }, device) {
  return ledger.note(device, { type: 'deleteContacts' }, () =>
    device.act((log) => write(log, [draft('deleteContacts', {})]))
  );
}

function readAt(device, now) {
  return device.act(async (log) => {
    const drafts = await readClock(log, now);
    if (drafts.length > 0) await write(log, drafts);
  });
}

/** The clock reads a year late on two days, and may stay that late for the rest of the event. */
export async function misreadClock({ hall, chance }, device) {
  await readAt(device, hall.now);
  for (const days of [365, 365, 366]) await readAt(device, hall.now + days * DAY);
  if (chance(50)) await readAt(device, hall.now);
}

export function checkContacts({ ledger }, holder) {
  const held = heldBy(holder);
  const deletions = ledger.deeds.filter(({ type }) => type === 'deleteContacts');
  const knowsOfDeletion = deletions.some(({ wrote }) => hasAll(held, wrote));
  for (const { about, data } of contactsOn(holder)) {
    const mustBeGone = knowsOfDeletion || holder.runWith(about)?.erased;
    const mayBeGone =
      deletions.length > 0 ||
      ledger.deeds.some(
        ({ type, ids, isOfPlayer }) => type === 'erase' && (isOfPlayer || ids.includes(about))
      ) ||
      ledger.games.get(about).isErased;
    if (data) demand(!mustBeGone, 'erased', `a contact is on ${holder.name}`, about);
    else demand(mayBeGone, 'right', `a contact is lost on ${holder.name}`, about);
  }
}

/** Two devices see the day pass. `spread` tells the others, whose clocks are never read. */
export async function passDeletionDay(scenario, spread) {
  const { hall, devices, files, pick } = scenario;
  const [laptop, tablet] = devices;
  await laptop.set({ deleteContactsAfter: DELETION_DAY });
  await spread();
  const hadSome = heldOn(laptop).length > 0 && heldOn(tablet).length > 0;
  for (const device of [laptop, tablet]) await readAt(device, hall.now);
  hall.now = Date.parse(DELETION_DAY) + DAY;
  for (let day = 0; day < 3; day++, hall.now += DAY)
    for (const device of [laptop, tablet]) {
      const isKept = !hadSome || heldOn(device).length > 0;
      demand(isKept, 'right', `${device.name} deleted contacts after ${day} days`);
      await readAt(device, hall.now);
    }
  if (!hadSome) return;
  scenario.ledger.deeds.push({ type: 'deleteContacts', wrote: ['by the clocks'] });
  await spread();
  // A known limit: a device that keeps another version of one of the two logs needs its own clock.
  const isCutOff = ({ log }) =>
    [laptop, tablet].some(({ writer }) => log.state.forked.includes(writer));
  for (const device of devices.slice(2).filter(isCutOff))
    for (let day = 0; day < 3; day++) await readAt(device, hall.now + day * DAY);
  for (const holder of scenario.holders()) {
    if (files.length > 0 && holder !== scenario.hub) await holder.take(pick(files));
    demand(heldOn(holder).length === 0, 'erased', `a contact outlived its day on ${holder.name}`);
  }
}
