import { EventRuns } from './event-runs.svelte';
import { prizesOf, standingsOf, type PrizeStanding } from '$lib/thrifty/record/standing';
import { record } from './current-record.svelte';

/** Where each of the current event's prizes stands, kept up to date. Create it while a component starts. */
export class LivePrizes {
  private readonly isAny: boolean = $derived(
    !!record.state && prizesOf(record.state.facts).length > 0
  );
  readonly runs = new EventRuns(() => this.isAny);
  /** In the order in which they end. Empty until the record and the runs are read. */
  readonly all: PrizeStanding[] = $derived(
    record.state && this.runs.all ? standingsOf(record.state.facts, this.runs.all) : []
  );
}
