import * as v from 'valibot';
import { checkedAnswer } from '$lib/net/checked-answer';
import { HubError } from '$lib/net/hub-error';
import { hub } from '$lib/net/hub.svelte';
import { hasResult, toStoredRun, type Run } from '$lib/thrifty/boards/run';
import { withDatabase, type Publication } from './database';
import { readRecords } from './store';
import { whenUpgraded } from './upgrade';

const Published = v.object({ name: v.string(), isNameRefused: v.optional(v.boolean()) });

interface Due {
  run: Run;
  publication: Publication;
}

/** The runs that a visitor chose to publish, and that the hub lacks or has under no name. */
export async function duePublications(): Promise<Due[]> {
  await whenUpgraded();
  return withDatabase(async ({ publications, runs }) => {
    const here = (await publications.toArray()).filter(({ address }) => address === hub.address);
    const stored = await runs.bulkGet(here.map(({ id }) => id));
    return here.flatMap((publication, at) => {
      const run = stored[at];
      const isDue = run?.origin === 'fresh' && hasResult(run) && run.name !== publication.sentName;
      return isDue ? { run, publication } : [];
    });
  });
}

/** Sends one run. It throws only if trying again later may help. */
export async function publish({ run, publication }: Due): Promise<void> {
  const [record] = await readRecords([run]);
  const sent: Publication = { ...publication, sentName: run.name, refusal: undefined };
  try {
    const body = { ...toStoredRun(record), eventId: publication.eventId };
    const answer = checkedAnswer(Published, await hub.call('runs', { body }));
    sent.listedName = answer.name;
    sent.isNameRefused = answer.isNameRefused;
  } catch (error) {
    if (!(error instanceof HubError) || error.isTemporary || error.status === 401) throw error;
    sent.refusal = { code: error.code, data: error.data, fallback: error.fallback };
  }
  await withDatabase(({ publications }) => publications.put(sent));
}
