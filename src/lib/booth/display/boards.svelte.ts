import { EventRuns } from '$lib/booth/events/event-runs.svelte';
import { venue } from '$lib/event/venue.svelte';
import type { Row } from '$lib/thrifty/boards/board';
import { prizeBoard } from '$lib/thrifty/boards/prize';
import { isListed, type Period } from '$lib/thrifty/boards/standings';
import { contestAt } from '$lib/thrifty/house-rules';
import { currentScope, LiveBoard } from '$lib/thrifty/runs/live-board.svelte';
import { PracticeBoards } from '$lib/thrifty/ui/board/practice-boards.svelte';

const SHOWN = 10;

export interface Slide {
  title: string;
  rows: Row[];
}

/** The boards that the display turns through. Create it while a component starts. */
export class DisplayBoards {
  readonly today = new LiveBoard(() => ({ period: 'day', limit: 100 }));
  private readonly later = (['week', 'all'] satisfies Period[]).map(
    (period) => new LiveBoard(() => ({ period, limit: SHOWN }))
  );
  private readonly assist = new LiveBoard(() => ({
    period: 'day',
    limit: SHOWN,
    scope: currentScope(true)
  }));
  private readonly practiceBoards = new PracticeBoards();
  private readonly practice = new LiveBoard(() => ({
    period: 'all',
    limit: SHOWN,
    scope: this.practiceBoards.all[0]?.scope ?? { ...currentScope(), origin: 'handedIn' }
  }));
  private readonly contest = $derived(contestAt(venue.settings));
  private readonly runs = new EventRuns(() => this.contest !== null);

  private readonly prizeRows: Row[] = $derived.by(() => {
    const runs = this.runs.all ?? [];
    const winners = venue.event?.result?.winners;
    if (!winners) return this.contest ? prizeBoard(runs, this.contest) : [];
    return winners.flatMap((id, at) =>
      runs.filter((run) => run.id === id && isListed(run)).map((run) => ({ place: at + 1, run }))
    );
  });

  /** Today is always there. Any other board is left out while it is empty. */
  readonly slides: Slide[] = $derived.by(() => {
    const prize = venue.settings?.prize?.name;
    const rowsOf = ({ board }: LiveBoard): Row[] => board?.rows ?? [];
    const all = [
      { title: 'Today', rows: rowsOf(this.today) },
      {
        title: `${prize}${venue.event?.result ? ': winners' : ''}`,
        rows: prize ? this.prizeRows : []
      },
      { title: 'This week', rows: rowsOf(this.later[0]) },
      { title: 'All time', rows: rowsOf(this.later[1]) },
      { title: 'Today with Assist', rows: venue.offers('classic') ? rowsOf(this.assist) : [] },
      { title: this.practiceBoards.all[0]?.name ?? '', rows: rowsOf(this.practice) }
    ];
    return all
      .filter(({ rows }, at) => at === 0 || rows.length > 0)
      .map(({ title, rows }) => ({ title, rows: rows.slice(0, SHOWN) }));
  });
}
