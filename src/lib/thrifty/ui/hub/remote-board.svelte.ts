import { untrack } from 'svelte';
import * as v from 'valibot';
import { locale } from '$lib/core/language';
import { StoredState } from '$lib/device/stored-state.svelte';
import { venue } from '$lib/event/venue.svelte';
import { hub } from '$lib/net/hub.svelte';
import { openSocket } from '$lib/net/socket';
import type { Row } from '$lib/thrifty/boards/board';
import { HubBoard } from '$lib/thrifty/boards/hub-board';
import { erased } from '$lib/thrifty/boards/run';
import { watchBoard } from './watch-board';

const BOARDS_KEPT = 12;
const HEARTBEAT_MS = 30_000;

interface Seen {
  key: string;
  board: HubBoard;
  at: number;
}

export const seenBoards = new StoredState<{ seen: Seen[] }>('hub-boards.1', { seen: [] });

/** The event that this device holds, or whose code was scanned. */
export const hubEventId = (): string =>
  (venue.site ?? venue.event)?.id ?? hub.stored.current.visiting;

function ageText(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return 'just now';
  const [amount, unit] =
    minutes < 60
      ? [minutes, 'minute' as const]
      : minutes < 2880
        ? [minutes / 60, 'hour' as const]
        : [minutes / 1440, 'day' as const];
  return new Intl.RelativeTimeFormat(locale()).format(-Math.floor(amount), unit);
}

/** One of the hub's boards: live, or else as it was last seen. Create it while a component starts. */
export class RemoteBoard {
  isLive = $state(false);
  hasFailed = $state(false);
  private seen = $state.raw<Seen | undefined>();
  private now = $state(Date.now());
  private tries = $state(0);

  /** `choose` gives the query, or null while no board is wanted. */
  constructor(choose: () => Record<string, string> | null) {
    const query = $derived(hub.address && choose() ? JSON.stringify(choose()) : null);
    $effect(() => {
      void this.tries;
      const key = `${hub.address} ${query}`;
      this.seen = untrack(() => seenBoards.current.seen.find((one) => one.key === key));
      this.isLive = this.hasFailed = false;
      if (query !== null) return this.follow(key, JSON.parse(query));
    });
  }

  /** Each row's run has only what a board shows, and its `id` is the hub's ref. Null until one is known. */
  get rows(): Row[] | null {
    const rowOf = ({ place, ref, ...shown }: HubBoard['rows'][0]): Row => ({
      place,
      run: { ...erased({ id: ref, eventId: '' }).run, ...shown, erased: false }
    });
    return this.seen?.board.rows.map(rowOf) ?? null;
  }

  /** Empty while the board is live. */
  get seenWhen(): string {
    return this.seen && !this.isLive ? ageText(this.now - this.seen.at) : '';
  }

  get age(): string {
    return this.seenWhen && `last seen ${this.seenWhen}`;
  }

  retry(): void {
    this.tries++;
  }

  private follow(key: string, query: Record<string, string>): () => void {
    let isCurrent = true;
    const take = (data: unknown): boolean => {
      const parsed = v.safeParse(HubBoard, data);
      if (!parsed.success) fail();
      if (!isCurrent || !parsed.success) return false;
      this.seen = { key, board: parsed.output, at: (this.now = Date.now()) };
      this.hasFailed = false;
      seenBoards.update({
        seen: [this.seen, ...seenBoards.current.seen.filter((one) => one.key !== key)].slice(
          0,
          BOARDS_KEPT
        )
      });
      return true;
    };
    const fail = (): void => void (isCurrent && ([this.isLive, this.hasFailed] = [false, true]));
    // Plain requests stand in where a network blocks sockets.
    const fetchOnce = (): Promise<void> =>
      hub
        .call(
          `board?${Object.entries(query)
            .map((pair) => pair.join('='))
            .join('&')}`,
          { token: '' }
        )
        .then((board) => void (this.isLive || take(board)), fail);
    void untrack(fetchOnce);
    const timer = setInterval(() => {
      this.now = Date.now();
      if (this.isLive) take(this.seen?.board);
      else void fetchOnce();
    }, HEARTBEAT_MS);
    const hangUp = openSocket(hub.address, (socket) =>
      watchBoard(socket, query, (board) => {
        if (take(board)) this.isLive = true;
      })
    );
    return () => {
      isCurrent = false;
      clearInterval(timer);
      hangUp();
    };
  }
}
