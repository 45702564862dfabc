import type { Row } from '$lib/thrifty/boards/board';
import type { Run } from '$lib/thrifty/boards/run';

const TOP = 10;
/** A run arrives as a Guest's, so it is given this long to get its name. */
export const NAMING_MS = 40_000;

export interface Arrival {
  id: string;
  /** The run that led until this one came. */
  overtakenId?: string;
}

/** Picks out the runs that enter today's top ten while the display is watching. */
export class NewTopRuns {
  private hasLooked = false;
  private leaderId: string | undefined;
  private waiting = new Map<string, Arrival & { seenAt: number }>();
  private readonly seen = new Set<string>();

  /** `rows` should go well below the top ten, so that a run which only moves up is not taken as new. */
  find(rows: Row[], now: number, isHeldBack: (run: Run) => boolean = () => false): Arrival[] {
    const arrivals: Arrival[] = [];
    const stillWaiting: typeof this.waiting = new Map();
    for (const { place, run } of rows) {
      const { id } = run;
      const isNew = this.hasLooked && !this.seen.has(id);
      this.seen.add(id);
      const overtakenId = place === 1 ? this.leaderId : undefined;
      const arrival = isNew ? { id, overtakenId, seenAt: now } : this.waiting.get(id);
      if (!arrival || place > TOP) continue;
      const awaitsName = !run.name && now - arrival.seenAt < NAMING_MS;
      if (awaitsName || isHeldBack(run)) stillWaiting.set(id, arrival);
      else arrivals.push(arrival);
    }
    this.waiting = stillWaiting;
    this.leaderId = rows.at(0)?.run.id;
    this.hasLooked = true;
    return arrivals;
  }
}
