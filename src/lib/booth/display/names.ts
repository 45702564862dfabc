import type { Run } from '$lib/thrifty/boards/run';
import { isListed } from '$lib/thrifty/boards/standings';

/** `approved` is null where names need no approval. A Guest has no name to approve. */
export const isWaiting = ({ name }: Run, approved: Set<string> | null): boolean =>
  !!approved && name !== '' && !approved.has(name);

export const asShown = (run: Run, approved: Set<string> | null): Run =>
  isWaiting(run, approved) ? { ...run, name: 'New player' } : run;

/** One run for each name that waits, with the longest wait first. */
export function waitingRuns(runs: Run[], approved: Set<string>): Run[] {
  const byName = new Map<string, Run>();
  const waiting = runs.filter((run) => isWaiting(run, approved) && isListed(run));
  for (const run of waiting.sort((a, b) => a.endedAt - b.endedAt))
    if (!byName.has(run.name)) byName.set(run.name, run);
  return [...byName.values()];
}
