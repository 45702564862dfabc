import type { Row } from '$lib/thrifty/boards/board';

const TOP = 10;
/** A run arrives as a Guest's, so it is given this long to get its name. */
export const NAMING_MS = 40_000;

/** Picks out the runs that enter today's top ten while the display is watching. */
export class NewTopRuns {
  private firstSeen: Map<string, number> | null = null;
  private readonly handled = new Set<string>();

  /** `rows` should go well below the top ten, so that a run which only moves up is not taken as new. */
  find(rows: Row[], now: number): Row[] {
    const isFirstLook = this.firstSeen === null;
    const firstSeen = (this.firstSeen ??= new Map());
    return rows.filter(({ place, run }) => {
      if (this.handled.has(run.id)) return false;
      if (!firstSeen.has(run.id)) firstSeen.set(run.id, now);
      const isNew = !isFirstLook && place <= TOP;
      if (isNew && !run.name && now - firstSeen.get(run.id) < NAMING_MS) return false;
      this.handled.add(run.id);
      return isNew;
    });
  }
}
