import { LivePrizes } from '$lib/booth/prizes/live-prizes.svelte';
import { venue } from '$lib/event/venue.svelte';
import type { Row } from '$lib/thrifty/boards/board';
import { isListed, type Period } from '$lib/thrifty/boards/standings';
import { MODE_TEXT } from '$lib/thrifty/mode-text';
import { MODES } from '$lib/thrifty/rules/constants';
import { currentScope, LiveBoard } from '$lib/thrifty/runs/live-board.svelte';
import { commits } from '$lib/thrifty/runs/commits.svelte';
import { readBoard } from '$lib/thrifty/runs/store';
import { RemoteBoard } from '$lib/thrifty/ui/hub/remote-board.svelte';
import { UsedBoards } from '$lib/thrifty/ui/board/used-boards.svelte';

const SHOWN = 10;

export interface Slide {
  title: string;
  rows: Row[];
  /** How old the rows are, if they come from a hub that cannot be reached now. */
  note?: string;
}

/** The boards that the display cycles through. Create it while a component starts. */
export class DisplayBoards {
  readonly today = new LiveBoard(() => ({ period: 'day', limit: 100 }));
  private readonly longerPeriods = (['week', 'all'] satisfies Period[]).map(
    (period) => new LiveBoard(() => ({ period, limit: SHOWN }))
  );
  private readonly assist = new LiveBoard(() => ({
    period: 'day',
    limit: SHOWN,
    scope: currentScope(true)
  }));
  private readonly online = [
    {
      title: 'Online today',
      board: new RemoteBoard(() =>
        venue.event ? { period: 'day', mode: venue.policy.frontGame, event: venue.event.id } : null
      )
    },
    {
      title: 'World today',
      board: new RemoteBoard(() => ({ period: 'day', mode: venue.policy.frontGame }))
    },
    {
      title: 'World, all time',
      board: new RemoteBoard(() => ({ period: 'all', mode: venue.policy.frontGame }))
    }
  ];
  private readonly used = new UsedBoards();
  private others = $state.raw<Slide[]>([]);
  private readonly prizes = new LivePrizes();

  private readonly prizeSlides: Slide[] = $derived(
    this.prizes.all.flatMap(({ prize: { name }, result, line, winners }) => {
      if (!result) return [{ title: name, rows: line }];
      const rowsOf = (isDraw: boolean): Row[] =>
        winners.flatMap(({ run, place }) =>
          run && isListed(run) && !place === isDraw ? { place: place ?? 1, run } : []
        );
      // A long name is cut short, so it comes last.
      return [
        { title: `Winners: ${name}`, rows: rowsOf(false) },
        { title: 'Winner of the draw', rows: rowsOf(true) }
      ];
    })
  );

  /** Empty boards are left out. An empty Today stays, unless an online board has today's scores. */
  readonly slides: Slide[] = $derived.by(() => {
    const rowsOf = ({ board }: LiveBoard): Row[] => board?.rows ?? [];
    const all = [
      { title: 'Today', rows: rowsOf(this.today) },
      ...this.prizeSlides,
      { title: 'This week', rows: rowsOf(this.longerPeriods[0]) },
      { title: 'All time', rows: rowsOf(this.longerPeriods[1]) },
      {
        title: 'Today with Assist',
        rows: venue.policy.assist === 'always' ? [] : rowsOf(this.assist)
      },
      ...this.others,
      ...this.online.map(({ title, board }) => ({ title, rows: board.rows ?? [], note: board.age }))
    ];
    const isOnlineToday = this.online.slice(0, 2).some(({ board }) => board.rows?.length);
    return all
      .filter(({ rows }, at) => (at === 0 && !isOnlineToday) || rows.length > 0)
      .map((slide) => ({ ...slide, rows: slide.rows.slice(0, SHOWN) }));
  });

  constructor() {
    // The other modes and the Practice boards see fewer runs, so they show the whole event's.
    $effect(() => {
      void commits.count;
      const otherModes = MODES.filter((mode) => mode !== venue.policy.frontGame);
      const modes = otherModes
        .map((mode) => ({
          name: MODE_TEXT[mode].name,
          scope: currentScope(undefined, mode)
        }))
        .filter(({ scope }) => this.used.scopes.some(({ ruleset }) => ruleset === scope.ruleset));
      const query = {
        period: 'all' as const,
        everyRun: false,
        calendar: venue.calendar,
        now: Date.now(),
        limit: SHOWN
      };
      const slides = [...modes, ...this.used.others].map(async ({ name, scope }) => ({
        title: name,
        rows: (await readBoard({ ...query, scope })).rows
      }));
      let isCurrent = true;
      Promise.all(slides).then(
        (read) => isCurrent && (this.others = read),
        () => (this.others = [])
      );
      return () => (isCurrent = false);
    });
  }
}
