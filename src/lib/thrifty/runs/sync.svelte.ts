import { untrack } from 'svelte';
import { page } from '$app/state';
import type { Problem } from '$lib/core/errors/error';
import { NO_EVENT } from '$lib/core/no-event';
import { storageProblem } from '$lib/device/storage-problem';
import { venue } from '$lib/event/venue.svelte';
import { checkedAnswer } from '$lib/net/checked-answer';
import { HubError } from '$lib/net/hub-error';
import { hub } from '$lib/net/hub.svelte';
import { ask, openSocket } from '$lib/net/socket';
import { Bundle } from '$lib/thrifty/record/bundle';
import {
  exchangeWithHub,
  type HubRequest,
  type HubStanding
} from '$lib/thrifty/record/hub-exchange';
import { commits } from './commits.svelte';
import { withDatabase } from './database';
import { sendLiveGames } from './live-link';
import { duePublications, publish } from './publish';
import { inRecord } from './record';

const RETRY_MS = { first: 2000, most: 30_000 };
/** A busy event changes many times a second. */
const REST_MS = 500;

/** A viewer only says what it holds. */
function allowedPartOf(request: HubRequest): HubRequest {
  if (hub.role !== 'viewer') return request;
  return { ...request, bundle: { ...request.bundle, entries: [], pictures: undefined } };
}

export function exchange(eventId: string): Promise<HubStanding> {
  return exchangeWithHub({
    canRelay: hub.role === 'organiser',
    inLog: (work) => inRecord(work, eventId),
    post: async (body) =>
      checkedAnswer(Bundle, await hub.call(`events/${eventId}/log`, { body: allowedPartOf(body) }))
  });
}

/** Keeps this device's record and the hub's in step, whenever there is a network. */
class Sync {
  /** How the current event stood after the last exchange. Null while that is out of date. */
  standing = $state.raw<HubStanding | null>(null);
  problem = $state.raw<Problem | null>(null);
  /** Rises with each pass, for screens that show what has been published. */
  passes = $state(0);
  /** Events that this device has left change seldom, so they are compared once for each connection. */
  private areOthersLevel = false;
  private isDue = false;
  private isRunning = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private retryMs = RETRY_MS.first;

  readonly now = (): void => {
    this.isDue = true;
    if (!this.isRunning) void this.run();
  };

  /** For when the hub may have changed unseen, or may be another one. */
  readonly startOver = (): void => {
    this.standing = null;
    this.areOthersLevel = false;
    this.now();
  };

  /** A visitor's run goes up only after this. */
  async publish(id: string): Promise<void> {
    const eventId = (venue.site ?? venue.event)?.id ?? (hub.stored.current.visiting || NO_EVENT);
    await withDatabase(({ publications }) =>
      publications.put({ id, address: hub.address, eventId })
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
        [this.problem, this.retryMs] = [null, RETRY_MS.first];
      } catch (error) {
        this.standing = null;
        this.problem = error instanceof HubError ? error : storageProblem(error);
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
    const { event } = venue;
    // Noted before any request, so that an event played wholly offline goes up after it is left.
    if (event && hub.credentials)
      await inRecord(async ({ state }) => (state.hubAddress = hub.address));
    for (const due of await duePublications()) await publish(due);
    if (!hub.credentials) return;

    if (event) this.standing = await exchange(event.id);
    if (this.areOthersLevel) return;
    const logs = await withDatabase(({ logs }) => logs.toArray());
    for (const { eventId, hubAddress } of logs)
      if (hubAddress === hub.address && eventId !== event?.id) await exchange(eventId);
    this.areOthersLevel = true;
  }
}

export const sync = new Sync();

// It starts when it is first imported, which happens only once a hub is set.
$effect.root(() => {
  addEventListener('online', sync.now);
  $effect(() => {
    void commits.count;
    untrack(sync.now);
  });
  $effect(() => {
    void [hub.address, hub.credentials, venue.eventId];
    untrack(sync.startOver);
  });
  const canPlay = $derived(
    !!venue.event && hub.role !== 'viewer' && !hub.isRevoked && page.route.id !== '/display'
  );
  $effect(() => {
    if (hub.credentials && canPlay)
      return sendLiveGames({ ...hub.credentials, event: venue.eventId });
  });
  $effect(() => {
    if (!hub.credentials) return;
    return openSocket(hub.address, (socket) => {
      socket.on('connect', () => ask(socket, 'follow').then(sync.startOver, sync.startOver));
      socket.on('runs', sync.now);
    });
  });
});
