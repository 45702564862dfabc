import { LivePrizes } from '$lib/thrifty/runs/live-prizes.svelte';
import type { Row } from '$lib/thrifty/boards/board';
import type { PrizeRules } from '$lib/thrifty/boards/eligibility';
import { isListed } from '$lib/thrifty/boards/standings';
import { prizesOf } from '$lib/thrifty/record/standing';
import { record } from '$lib/thrifty/runs/current-record.svelte';

export interface ShownPrize {
  rules: PrizeRules;
  isClosed: boolean;
  /** A final set the order, so the scores are only those that qualified. */
  hadFinal?: boolean;
  /** The standings, or the winners once it is closed. */
  rows: Row[];
  /** The winner of the draw, if there is one. */
  drawn: Row[];
}

/** The event's prizes as the public may see them. Create it while a component starts. */
export class ShownPrizes {
  private readonly prizes = new LivePrizes();

  get isRead(): boolean {
    return !!record.state && prizesOf(record.state.facts).length === this.all.length;
  }

  readonly all: ShownPrize[] = $derived(
    this.prizes.all.map(({ prize: rules, result, line, winners }) => {
      if (!result) return { rules, isClosed: false, rows: line, drawn: [] };
      const rowsOf = (isDraw: boolean): Row[] =>
        winners.flatMap(({ run, place }) =>
          run && isListed(run) && !place === isDraw ? { place: place ?? 1, run } : []
        );
      return {
        rules,
        isClosed: true,
        hadFinal: !!result.final,
        rows: rowsOf(false),
        drawn: rowsOf(true)
      };
    })
  );
}
