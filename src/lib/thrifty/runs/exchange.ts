import * as v from 'valibot';
import { isProblem } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain';
import { venue } from '$lib/event/venue.svelte';
import { checkedAnswer } from '$lib/net/checked-answer';
import type { HubError } from '$lib/net/hub-error';
import { hub } from '$lib/net/hub.svelte';
import { publishRun } from '$lib/net/publish-run';
import { revisionOf, toStoredRun, type Run } from '$lib/thrifty/boards/run';
import { checkStoredRun } from '$lib/thrifty/boards/stored-run';
import { putRuns, readEventRuns, readRecords, readRun } from './store';
import { withNotes, type SyncNote } from './sync-notes';

const Feed = v.object({
  runs: v.pipe(v.array(v.unknown()), v.maxLength(1000)),
  next: v.pipe(v.number(), v.safeInteger(), v.minValue(0))
});

/** Changes with the hub and with each pairing or sign-in, so that a restored hub is sent everything. */
const recipient = (): string => `${hub.address} ${hub.credentials?.admittedAt ?? ''}`;

/** Noted before any request, so that an event played wholly offline still goes up after it is left. */
export async function trackEvent(eventId: string): Promise<void> {
  const readFrom = recipient();
  await withNotes(async ({ events }) => {
    if ((await events.get(eventId))?.readFrom !== readFrom)
      await events.put({ id: eventId, readFrom, since: 0 });
  });
}

export interface PendingUpload {
  run: Run;
  note?: SyncNote;
}

/** The runs that the hub lacks, or has an older copy of. */
export async function pendingUploads(): Promise<PendingUpload[]> {
  const [notes, events] = await withNotes(({ runs, events }) =>
    Promise.all([runs.toArray(), events.toArray()])
  );
  const byId = new Map(notes.map((note) => [note.id, note]));
  const eventIds = hub.credentials
    ? events.filter(({ readFrom }) => readFrom.startsWith(`${hub.address} `)).map(({ id }) => id)
    : [];
  const atEvents = await Promise.all(eventIds.map(readEventRuns));
  const chosen = await Promise.all(
    notes.filter(({ publish }) => publish?.address === hub.address).map(({ id }) => readRun(id))
  );
  return [...atEvents.flat(), ...chosen]
    .filter(
      (run): run is Run => run?.origin === 'fresh' && (!run.erased || hub.role === 'organiser')
    )
    .map((run) => ({ run, note: byId.get(run.id) }))
    .filter(({ run, note }) => note?.sentTo !== recipient() || note.revision !== revisionOf(run));
}

/** Sends one run. It throws only if trying again later may help. */
export async function send({ run, note }: PendingUpload): Promise<void> {
  const sentTo = recipient();
  const [record] = await readRecords([run]);
  // `toStoredRun` leaves contact details out.
  const body = { ...toStoredRun(record), eventId: note?.publish?.eventId ?? run.eventId };
  const sending = run.erased
    ? hub.call(`runs/${run.id}`, { method: 'DELETE' })
    : publishRun(run.id, body);
  const refusal = await sending.then(
    () => undefined,
    (error: HubError) =>
      error.isTemporary || error.status === 401
        ? Promise.reject(error)
        : run.erased
          ? undefined
          : explain(error)
  );
  await withNotes(({ runs }) =>
    runs.put({ ...note, id: run.id, sentTo, revision: revisionOf(run), refusal })
  );
}

/** Brings in what the event's other devices have sent, and the organiser's edits. Each run is replay checked. */
export async function receive(eventId: string): Promise<void> {
  const readFrom = recipient();
  const known = await withNotes(({ events }) => events.get(eventId));
  let since = known?.readFrom === readFrom ? known.since : 0;
  for (let isMore = true; isMore;) {
    const { runs, next } = checkedAnswer(
      Feed,
      await hub.call(`events/${eventId}/runs?since=${since}`)
    );
    const records = runs
      .map(checkStoredRun)
      .flatMap((one) => (!isProblem(one) && one.run.eventId === eventId ? one : []));
    // The event may have been left, or erased, while this was on its way.
    if (venue.eventId !== eventId) return;
    if (records.length > 0) await putRuns(records, venue.calendar);
    await withNotes(async (notes) => {
      await notes.runs.bulkPut(
        records.map(({ run }) => ({ id: run.id, sentTo: readFrom, revision: revisionOf(run) }))
      );
      await notes.events.put({ id: eventId, readFrom, since: next });
    });
    [isMore, since] = [runs.length > 0 && next > since, next];
  }
}
