import { calendarOf } from '$lib/event/venue.svelte';
import { secondsIn } from '$lib/thrifty/boards/report';
import { hasResult, type Run } from '$lib/thrifty/boards/run';
import { readContacts } from '$lib/thrifty/contacts/read';
import { withDatabase, type StoredLog } from '$lib/thrifty/runs/database';
import { summarise, type EventSummary } from './event-summary';

/** A run's replay never changes, so each is read once. */
const seconds = new Map<string, number>();

async function readSeconds(runs: Run[]): Promise<void> {
  const unread = new Set(
    runs.filter((run) => hasResult(run) && !seconds.has(run.id)).map(({ id }) => id)
  );
  if (unread.size === 0) return;
  // One request for the whole table is much quicker than one for each run.
  for (const { id, replay } of await withDatabase(({ replays }) => replays.toArray()))
    if (replay && unread.has(id)) seconds.set(id, secondsIn(replay));
}

export async function readSummary(
  { eventId, facts }: StoredLog,
  runs: Run[],
  deviceName: (id: string) => string
): Promise<EventSummary> {
  const [contacts] = await Promise.all([readContacts(eventId), readSeconds(runs)]);
  const calendar = calendarOf(facts.event?.settings ?? null);
  // Naming a device searches the event's list, which is too slow to do for every run.
  const ids = new Set(runs.map(({ deviceId }) => deviceId));
  const names = new Map([...ids].map((id) => [id, deviceName(id)]));
  return summarise({
    facts,
    runs,
    seconds,
    contacts,
    calendar,
    deviceName: (id) => names.get(id) ?? ''
  });
}
