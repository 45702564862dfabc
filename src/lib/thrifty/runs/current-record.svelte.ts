import { untrack } from 'svelte';
import { canonical } from '$lib/core/canonical';
import { fail } from '$lib/core/errors/error';
import { newId } from '$lib/device/identity';
import { withChanges, type SettingChanges } from '$lib/event/events';
import type { BoothEvent } from '$lib/event/schema';
import { venue } from '$lib/event/venue.svelte';
import { checkShape } from '$lib/thrifty/record/check';
import { dueToFinish, finish, prizesOver, takeOldData } from '$lib/thrifty/record/device-log';
import type { Draft } from '$lib/thrifty/record/entry';
import { eventOf } from '$lib/thrifty/record/facts';
import { commits } from './commits.svelte';
import type { StoredLog } from './database';
import { isAnyonePlaying } from './playing';
import { inRecord, storeEdits, type Edit } from './record';
import { runSaver } from './run-saver';
import { Saver } from './saver.svelte';

const CHECK_MS = 3000;

function withEdits(event: BoothEvent, drafts: Draft[]): BoothEvent {
  return drafts
    .filter(({ kind }) => kind === 'settings')
    .reduce((before, { data }) => withChanges(before, data as SettingChanges), event);
}

/** The current event's record, kept up to date. It also keeps the first screen's copy in `venue`. */
class CurrentRecord {
  readonly edits = new Saver<Edit>({
    prefix: 'edits.1.',
    keyOf: ({ id }) => id,
    orderOf: ({ madeAt }) => madeAt,
    store: (edits) => storeEdits(edits).then(() => this.refresh())
  });
  isUnreadable = $state(false);
  private read = $state.raw<StoredLog | null>(null);
  private reads = 0;
  private latestRead = Promise.resolve();
  private lastEditAt = 0;

  /** Null until it is first read. */
  readonly state: StoredLog | null = $derived(
    this.read?.eventId === venue.eventId ? this.read : null
  );
  readonly waitingDrafts: Draft[] = $derived(
    this.edits.waiting.flatMap(({ eventId, drafts }) => (eventId === venue.eventId ? drafts : []))
  );

  /** Shows a change at once, and keeps it in the outbox until the database has it. */
  edit(drafts: Draft[]): Promise<void> {
    drafts.forEach(checkShape);
    if (venue.event)
      venue.stored.update({ event: withEdits(venue.event, drafts), isManaged: true });
    this.lastEditAt = Math.max(Date.now(), this.lastEditAt + 1);
    return this.edits.save({
      id: newId(),
      eventId: venue.eventId,
      madeAt: this.lastEditAt,
      drafts
    });
  }

  /** Fails unless every game and edit that was begun on this device is in the record. */
  async settle(): Promise<void> {
    if (isAnyonePlaying()) fail('prize.gameInProgress');
    await Promise.all([runSaver.recover(), this.edits.recover()]);
    if (runSaver.waiting.length + this.edits.waiting.length > 0) fail('prize.runsWaiting');
  }

  async finish(cause: 'hours' | 'staff', prizes?: string[]): Promise<void> {
    await this.settle();
    await inRecord((log) => finish(log, cause, prizes));
  }

  async refresh(): Promise<void> {
    this.latestRead = this.readAgain(++this.reads);
    // A later read replaces this one, so the caller waits for that.
    for (let awaited; awaited !== this.latestRead;) await (awaited = this.latestRead);
  }

  private async readAgain(number: number): Promise<void> {
    const { event: copy, eventId } = venue;
    const read = await inRecord(async (log) => {
      // The browser has cleared the database and kept localStorage.
      if (copy && !log.state.facts.event)
        await takeOldData(log, { event: { ...copy, result: null } });
      return { state: log.state, event: eventOf(log.state.facts, await log.readPictures()) };
    }, eventId).catch(() => null);
    if (number !== this.reads || eventId !== venue.eventId) return;
    this.isUnreadable = !read;
    if (!read) return;
    this.read = read.state;
    if (!read.event) return;
    const latest = {
      event: withEdits(read.event, this.waitingDrafts),
      prizesOver: prizesOver(read.state)
    };
    const shown = { event: venue.event, prizesOver: venue.stored.current.prizesOver };
    if (canonical(latest) !== canonical(shown)) venue.stored.update(latest);
  }
}

export const record = new CurrentRecord();

function checkUp(): void {
  if (record.isUnreadable) void record.refresh();
  const isDue =
    venue.stored.current.isManaged &&
    record.state &&
    dueToFinish(record.state, Date.now()).length > 0;
  // If a game is in progress or storage is full, the next check tries again.
  if (isDue) record.finish('hours').catch(() => undefined);
}

// It starts when it is first imported.
$effect.root(() => {
  $effect(() => {
    void [commits.count, venue.eventId];
    untrack(() => void record.refresh());
  });
  $effect(() => {
    untrack(() => void record.edits.recover());
    const timer = setInterval(checkUp, CHECK_MS);
    return () => clearInterval(timer);
  });
});
