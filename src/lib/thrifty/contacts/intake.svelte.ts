// Loaded on a device that is or was in an event. It keeps that device's contacts in order.
import { untrack } from 'svelte';
import { StoredState } from '$lib/device/stored-state.svelte';
import { venue } from '$lib/event/venue.svelte';
import { areContactsDeleted, daysUntilDeletion } from '$lib/thrifty/record/contact-deletion';
import { commits } from '$lib/thrifty/runs/commits.svelte';
import { record } from '$lib/thrifty/runs/current-record.svelte';
import { keepUpContacts, cautiousTime } from './upkeep';

const CHECK_MS = 10 * 60_000;

/** A copy from the record, so that details are sealed even while the database cannot be read. */
const copy = new StoredState('contacts.1', { eventId: '', key: '' });

export function sealingKey(): string | undefined {
  if (record.state) return record.state.trustedKey;
  return (copy.current.eventId === venue.eventId && copy.current.key) || undefined;
}

/** Nothing is asked for that is already due to be deleted. */
export function takesDetails(now: number): boolean {
  const { state } = record;
  if (!state) return true;
  return !areContactsDeleted(state) && daysUntilDeletion(state, cautiousTime(state, now)) >= 0;
}

/** If storage is full or out of reach, the next check tries again. */
const check = (): void => void keepUpContacts().catch(() => undefined);

$effect.root(() => {
  $effect(() => {
    void commits.count;
    untrack(check);
  });
  $effect(() => {
    const timer = setInterval(check, CHECK_MS);
    return () => clearInterval(timer);
  });
  $effect(() => {
    const { eventId, trustedKey: key = '' } = record.state ?? {};
    const known = untrack(() => copy.current);
    if (eventId && venue.event && (known.eventId !== eventId || known.key !== key))
      untrack(() => copy.update({ eventId, key }));
  });
});
