<!-- What only the organiser can decide, where it changes who wins. -->
<script lang="ts">
  import { whyUncounted } from '$lib/booth/prizes/warning-text';
  import { formatNumber, plural } from '$lib/core/format';
  import { isolated } from '$lib/core/names';
  import type { Run } from '$lib/thrifty/boards/run';
  import type { PrizeReview } from '$lib/thrifty/record/closing';
  import { editRun, joinPeople, splitOff } from '$lib/thrifty/record/moderation';
  import RunFacts from './RunFacts.svelte';
  import { useAdmin } from './state.svelte';

  let { review }: { review: PrizeReview } = $props();

  const admin = useAdmin();
  const count = (run: Run, counts: boolean): Promise<void> =>
    admin.change((log) => editRun(log, run, { counts, prize: review.prize.id }));
  const bestOf = (runs: Run[]): number =>
    runs.reduce((best, { score }) => Math.max(best, score), 0);

  /** The person who played first keeps the name. */
  function split([, ...others]: Run[][]): Promise<void> {
    return admin.change(async (log) => {
      for (const runs of others) await splitOff(log, runs);
    });
  }
</script>

{#each review.uncounted as { run, reason, place } (run.id)}
  <section class="warning stack" aria-label="Run that does not count">
    <p><span>This run would be #{place}, but it does not count.</span> {whyUncounted()[reason]}</p>
    <RunFacts {run} />
    <div class="row">
      <button class="button" onclick={() => count(run, true)}>Count it</button>
      <button class="button" onclick={() => count(run, false)}>Leave it out</button>
    </div>
  </section>
{/each}

{#each review.sharedNames as { name, people } (people[0][0].id)}
  <section class="warning stack" aria-label="Name on several devices">
    <p>
      The name <bdi><strong>{name}</strong></bdi> was given on several devices. Is it one person? The
      answer changes who wins.
    </p>
    <ul>
      {#each people as runs (runs[0].id)}
        <li>
          {plural(
            runs.length,
            [
              'On {device}: # run from {time}, best {score}.',
              'On {device}: # runs from {time}, best {score}.'
            ],
            {
              device: isolated(admin.deviceName(runs[0].deviceId)),
              time: admin.timeOf(runs[0].endedAt),
              score: formatNumber(bestOf(runs))
            }
          )}
        </li>
      {/each}
    </ul>
    <div class="row">
      <button class="button" onclick={() => admin.change((log) => joinPeople(log, people))}>
        One person
      </button>
      <button class="button" onclick={() => split(people)}>Different people</button>
    </div>
  </section>
{/each}
