import { EventRuns } from '$lib/booth/events/event-runs.svelte';
import { venue } from '$lib/event/venue.svelte';
import type { Row } from '$lib/thrifty/boards/board';
import type { PrizeRules } from '$lib/thrifty/boards/eligibility';
import { prizeBoard } from '$lib/thrifty/boards/prize';
import { isListed } from '$lib/thrifty/boards/standings';
import { prizeRulesAt } from '$lib/thrifty/event-rules';

export interface ShownPrize {
  rules: PrizeRules;
  isClosed: boolean;
  /** The standings, or the winners once it is closed. */
  rows: Row[];
  /** The winner of the draw, if there is one. */
  drawn: Row[];
}

/** The event's prizes as they stand now. Create it while a component starts. */
export class ShownPrizes {
  private readonly rules = $derived(prizeRulesAt(venue.event && venue.event.settings));
  private readonly runs = new EventRuns(() => this.rules !== null);

  get isRead(): boolean {
    return this.rules === null || this.runs.all !== null;
  }

  readonly all: ShownPrize[] = $derived.by(() => {
    const { rules } = this;
    if (!rules) return [];
    const runs = this.runs.all ?? [];
    const result = venue.event?.result;
    if (!result) return [{ rules, isClosed: false, rows: prizeBoard(runs, rules), drawn: [] }];
    const rowsOf = (ids: (string | null)[]): Row[] =>
      ids.flatMap((id, at) =>
        runs.filter((run) => run.id === id && isListed(run)).map((run) => ({ place: at + 1, run }))
      );
    return [{ rules, isClosed: true, rows: rowsOf(result.winners), drawn: rowsOf([result.drawn]) }];
  });
}
