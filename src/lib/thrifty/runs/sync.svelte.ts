import { untrack } from 'svelte';
import { explain } from '$lib/core/errors/explain';
import { NO_EVENT } from '$lib/core/no-event';
import { storageProblem } from '$lib/device/storage-problem';
import type { BoothEvent } from '$lib/event/schema';
import { venue } from '$lib/event/venue.svelte';
import { HubError } from '$lib/net/hub-error';
import { hub } from '$lib/net/hub.svelte';
import { ask, openSocket } from '$lib/net/socket';
import { commits } from './commits.svelte';
import { trackEvent, pendingUploads, receive, send } from './exchange';
import { withNotes } from './sync-notes';

const RETRY_MS = { first: 2000, most: 30_000 };
/** A busy event changes many times a second, and a pass reads all of its runs. */
const REST_MS = 500;

/** Keeps this device's runs and the hub's in step, whenever there is a network. */
class Sync {
  waiting = $state(0);
  problem = $state('');
  /** Rises with each pass, for screens that show what the notes say. */
  passes = $state(0);
  private published: { event: BoothEvent; admittedAt: number } | undefined;
  private isDue = false;
  private isRunning = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private retryMs = RETRY_MS.first;

  readonly now = (): void => {
    this.isDue = true;
    if (!this.isRunning) void this.run();
  };

  /** A visitor's run goes up only after this. */
  async publish(id: string): Promise<void> {
    const eventId = venue.event?.id ?? (hub.stored.current.visiting || NO_EVENT);
    await withNotes(({ runs }) =>
      runs.put({ id, sentTo: '', revision: 0, publish: { address: hub.address, eventId } })
    );
    this.passes++;
    this.now();
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    while (this.isDue && hub.address) {
      this.isDue = false;
      clearTimeout(this.retry);
      try {
        await this.pass();
        [this.problem, this.retryMs] = ['', RETRY_MS.first];
      } catch (error) {
        this.problem = explain(error instanceof HubError ? error : storageProblem(error));
        // Spread out, so that a hall of devices does not come back all at once.
        this.retry = setTimeout(this.now, this.retryMs * (0.5 + Math.random()));
        this.retryMs = Math.min(RETRY_MS.most, this.retryMs * 2);
      }
      this.passes++;
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    this.isRunning = false;
  }

  private async pass(): Promise<void> {
    const [{ event }, { credentials }] = [venue, hub];
    if (event && credentials) await trackEvent(event.id);
    const due = await pendingUploads();
    this.waiting = due.length;
    for (const upload of due) {
      await send(upload);
      this.waiting--;
    }
    if (!event || !credentials) return;
    await receive(event.id);
    // Last, because its pictures make it large, and no run should wait on those.
    if (this.published?.event === event && this.published.admittedAt === credentials.admittedAt)
      return;
    await hub.call(`events/${event.id}`, { method: 'PUT', body: event });
    this.published = { event, admittedAt: credentials.admittedAt };
  }
}

export const sync = new Sync();

// It starts when it is first imported, which happens only once a hub is set.
$effect.root(() => {
  addEventListener('online', sync.now);
  $effect(() => {
    void [commits.count, hub.address, hub.credentials, venue.event];
    untrack(sync.now);
  });
  $effect(() => {
    if (!hub.credentials) return;
    return openSocket(hub.address, (socket) => {
      socket.on('connect', () => ask(socket, 'follow').then(sync.now, sync.now));
      socket.on('runs', sync.now);
    });
  });
});
