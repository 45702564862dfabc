import { StoredState } from '$lib/device/stored-state.svelte';
import { hub } from './hub.svelte';

const RUNS_KEPT = 50;

export interface GuestRun {
  id: string;
  isNameRefused: boolean;
}

const guestRuns = new StoredState<{ runs: GuestRun[] }>('hub-guest-runs.1', { runs: [] });

/** Posts a run, and remembers if the hub listed it without a name. Throws a `HubError`. */
export async function publishRun(id: string, body: object): Promise<void> {
  const answer = (await hub.call('runs', { body })) as { name?: unknown; isNameRefused?: unknown };
  const others = guestRuns.current.runs.filter((run) => run.id !== id);
  const guestRun = { id, isNameRefused: answer.isNameRefused === true };
  guestRuns.update({ runs: answer.name ? others : [guestRun, ...others].slice(0, RUNS_KEPT) });
}

/** Undefined unless the hub lists this run as a Guest's. */
export const guestRunOf = (id: string): GuestRun | undefined =>
  guestRuns.current.runs.find((run) => run.id === id);
