import { venue } from '$lib/event/venue.svelte';
import type { Row } from '$lib/thrifty/boards/board';
import type { Period } from '$lib/thrifty/boards/standings';
import { MODE_TEXT } from '$lib/thrifty/mode-text';
import { MODES } from '$lib/thrifty/rules/constants';
import { currentScope, LiveBoard } from '$lib/thrifty/runs/live-board.svelte';
import { commits } from '$lib/thrifty/runs/commits.svelte';
import { readBoard } from '$lib/thrifty/runs/store';
import { RemoteBoard } from '$lib/thrifty/ui/hub/remote-board.svelte';
import { UsedBoards } from '$lib/thrifty/ui/board/used-boards.svelte';
import { approval } from './approval.svelte';
import { ShownPrizes, type ShownPrize } from './prizes.svelte';

const SHOWN = 10;
const REPLAYED = 3;

const rowsOf = ({ board }: LiveBoard): Row[] => board?.rows ?? [];
const idsOf = (rows: Row[]): string =>
  rows
    .slice(0, SHOWN)
    .map(({ run }) => run.id)
    .join();

export interface Slide {
  title: string;
  rows: Row[];
  /** How old the rows are, if they come from a hub that cannot be reached now. */
  note?: string;
  /** Its empty places can no longer be taken. */
  isFinal?: boolean;
  hadFinal?: boolean;
}

const onlineBoards = (): { title: () => string; board: RemoteBoard }[] => [
  {
    title: () => 'Online today',
    board: new RemoteBoard(() =>
      venue.event ? { period: 'day', mode: venue.policy.frontGame, event: venue.event.id } : null
    )
  },
  {
    title: () => 'World today',
    board: new RemoteBoard(() => ({ period: 'day', mode: venue.policy.frontGame }))
  },
  {
    title: () => 'World, all time',
    board: new RemoteBoard(() => ({ period: 'all', mode: venue.policy.frontGame }))
  }
];

function prizeSlides({ rules: { name }, isClosed, hadFinal, rows, drawn }: ShownPrize): Slide[] {
  if (!isClosed) return [{ title: name, rows }];
  // A long name is cut short, so it comes last.
  return [
    { title: `Winners: ${name}`, rows, isFinal: true, hadFinal },
    { title: 'Winner of the draw', note: name, rows: drawn, isFinal: true }
  ];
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
  private readonly online = onlineBoards();
  private readonly used = new UsedBoards();
  private others = $state.raw<Slide[]>([]);
  readonly prizes = new ShownPrizes();
  private readonly otherGame = new LiveBoard(() => ({
    period: 'day',
    limit: REPLAYED,
    scope: currentScope(undefined, venue.policy.frontGame === 'classic' ? 'showdown' : 'classic')
  }));

  /** Today's best runs, from both main games in turn. A board has only fresh deals and listed runs. */
  readonly bestRuns: Row[] = $derived(
    approval
      .shown([this.today, this.otherGame].flatMap((board) => rowsOf(board).slice(0, REPLAYED)))
      .sort((a, b) => a.place - b.place)
  );

  readonly slides: Slide[] = $derived(this.filledSlides());

  /** Empty boards are left out. An empty Today stays, unless an online board has today's scores. */
  private filledSlides(): Slide[] {
    const [today, week, allTime] = [this.today, ...this.longerPeriods].map(rowsOf);
    // The organiser cannot approve the names of visitors to the hub.
    const online = approval.names ? [] : this.online;
    const all: Slide[] = [
      { title: 'Today', rows: today },
      ...this.prizes.all.flatMap(prizeSlides),
      { title: 'This week', rows: idsOf(week) === idsOf(today) ? [] : week },
      { title: 'All time', rows: idsOf(allTime) === idsOf(week) ? [] : allTime },
      {
        title: 'Today with Assist',
        rows: venue.policy.assist === 'always' ? [] : rowsOf(this.assist)
      },
      ...this.others,
      ...online.map(({ title, board }) => ({
        title: title(),
        rows: board.rows ?? [],
        note: board.age
      }))
    ];
    const isOnlineToday = online.slice(0, 2).some(({ board }) => board.rows?.length);
    return all
      .filter(({ rows }, at) => (at === 0 && !isOnlineToday) || rows.length > 0)
      .map((slide) => ({ ...slide, rows: approval.shown(slide.rows.slice(0, SHOWN)) }));
  }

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
