import { dayOf } from '$lib/core/calendar';
import { venue } from '$lib/event/venue.svelte';
import { boardFrom, type Board, type BoardQuery } from '$lib/thrifty/boards/board';
import type { Run } from '$lib/thrifty/boards/run';
import type { Scope } from '$lib/thrifty/boards/standings';
import { rulesAt } from '$lib/thrifty/event-rules';
import { testHook } from '$lib/device/test-hook';
import type { Mode } from '$lib/thrifty/rules/constants';
import { commits } from './commits.svelte';
import { runSaver } from './run-saver';
import { withTimeout } from './saver.svelte';
import { readBoard } from './store';

const DAY_CHECK_MS = 20_000;
const RETRY_MS = 2000;

/** Test runs have boards of their own, which take the place of the real ones while the hook is on. */
export function currentScope(
  assist = venue.policy.assist === 'always',
  mode: Mode = venue.policy.frontGame
): Scope {
  return {
    eventId: venue.eventId,
    ruleset: rulesAt(venue.settings, assist, mode).id,
    origin: testHook.isOn ? 'test' : 'fresh'
  };
}

type Choice = Pick<BoardQuery, 'period' | 'limit'> &
  Partial<Pick<BoardQuery, 'everyRun' | 'ownRunId' | 'scope'>>;

/** A board that follows new runs and the turn of the day. Create it while a component starts. */
export class LiveBoard {
  /** Null until it is first read. */
  board = $state.raw<Board | null>(null);
  /** The database could not be read, so only the runs still waiting for it are listed. */
  unreadable = $state(false);
  private today = $state(dayOf(Date.now(), venue.calendar));
  private retries = $state(0);

  constructor(choose: () => Choice) {
    $effect(() => {
      const timer = setInterval(
        () => (this.today = dayOf(Date.now(), venue.calendar)),
        DAY_CHECK_MS
      );
      return () => clearInterval(timer);
    });

    $effect(() => {
      void [commits.count, this.today, this.retries];
      const query = {
        everyRun: false,
        scope: currentScope(),
        calendar: venue.calendar,
        now: Date.now(),
        ...choose()
      };
      const waiting = runSaver.waiting.map(({ run }) => run);
      let isCurrent = true;
      let again: ReturnType<typeof setTimeout> | undefined;
      void withTimeout(readBoard(query))
        .catch(() => null)
        .then((stored) => {
          if (!isCurrent) return;
          this.unreadable = !stored;
          if (!stored) again = setTimeout(() => this.retry(), RETRY_MS);
          this.board =
            stored && waiting.length === 0 ? stored : withWaiting(stored, waiting, query);
        });
      return () => {
        isCurrent = false;
        clearTimeout(again);
      };
    });
  }

  retry(): void {
    this.retries++;
  }
}

function withWaiting(stored: Board | null, waiting: Run[], query: BoardQuery): Board {
  const rows = stored?.rows ?? [];
  const merged = boardFrom([...rows.map(({ run }) => run), ...waiting], query);
  // Below the rows that were read, only the database knows a place.
  const isPlaceKnown = merged.own && (rows.length < query.limit || merged.own.place <= query.limit);
  return { rows: merged.rows, own: isPlaceKnown ? merged.own : (stored?.own ?? null) };
}
