// What was really done at an event, and by whom. It looks at entries only to see who holds what.

/** It leaves out the writer, because a restored device moves its entries to a new log. */
const idOf = ({ stamp, time, kind, about }) => `${stamp} ${time} ${kind} ${about}`;

export const heldBy = (holder) => new Set(holder.entries.map(idOf));

export const hasAll = (held, ids) => [...ids].every((id) => held.has(id));

export class Ledger {
  /** By id: each game as it was played, and the device that it was played on. */
  games = new Map();
  /** In the order in which they were done. */
  deeds = [];

  /** Notes `deed`, with the entries that its device held before it and those that it wrote. */
  async note(device, deed, work) {
    const seen = heldBy(device);
    const known = this.knownBy(seen);
    await work();
    const wrote = [...heldBy(device)].filter((id) => !seen.has(id));
    if (wrote.length > 0) this.deeds.push({ ...deed, device, seen, known, wrote });
  }

  /** The deeds of which `held` has an entry, and those that came with one in an event pack. */
  knownBy(held) {
    const deeds = this.deeds.filter(({ wrote }) => wrote.some((id) => held.has(id)));
    return new Set(deeds.flatMap((deed) => [deed, ...(deed.carries ?? [])]));
  }
}

/** Those of `deeds` that none of the others had seen. */
export const latestAmong = (deeds) =>
  deeds.filter((deed) => !deeds.some(({ known }) => known.has(deed)));
