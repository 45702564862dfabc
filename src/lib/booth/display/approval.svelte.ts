import { venue } from '$lib/event/venue.svelte';
import type { Row } from '$lib/thrifty/boards/board';
import { record } from '$lib/thrifty/runs/current-record.svelte';
import { asShown } from './names';

class Approval {
  /** Null where names need no approval. Until the record has been read, every name waits. */
  readonly names: Set<string> | null = $derived(
    venue.event?.settings.approvesNames ? new Set(record.state?.facts.approvedNames) : null
  );

  /** The rows with each name that waits left out of them. */
  shown(rows: Row[]): Row[] {
    return rows.map(({ place, run }) => ({ place, run: asShown(run, this.names) }));
  }
}

export const approval = new Approval();
