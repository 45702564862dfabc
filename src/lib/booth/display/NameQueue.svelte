<script lang="ts">
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { plural } from '$lib/core/format';
  import type { Run } from '$lib/thrifty/boards/run';
  import { approveNames, editPlayer } from '$lib/thrifty/record/moderation';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import { approval } from './approval.svelte';
  import { waitingRuns } from './names';

  const SHOWN = 8;
  /** The next name moves under the finger, so a double tap must not decide it too. */
  const REST_MS = 500;

  const admin = useAdmin();
  const waiting = $derived(approval.names ? waitingRuns(admin.runs.all ?? [], approval.names) : []);
  const shown = $derived(waiting.slice(0, SHOWN));
  let isResting = $state(false);

  async function decide(work: Parameters<typeof admin.change>[0]): Promise<void> {
    isResting = true;
    await admin.change(work);
    setTimeout(() => (isResting = false), REST_MS);
  }

  const approve = (runs: Run[]): Promise<void> => decide((log) => approveNames(log, runs));
  const hide = (run: Run): Promise<void> => decide((log) => editPlayer(log, run, { hidden: true }));
</script>

{#if approval.names && record.state && admin.runs.all}
  <section class="panel card">
    <h2>Names to approve</h2>
    <p class="soft" role="status">
      {waiting.length > 0
        ? plural(waiting.length, [
            'The display is holding back # name. A hidden player leaves every board and cannot win.',
            'The display is holding back # names. A hidden player leaves every board and cannot win.'
          ])
        : 'No name is waiting.'}
    </p>
    <ul class="list" aria-label="Names to approve">
      {#each shown as run (run.name)}
        <li class="row">
          <strong class="grow"><bdi>{run.name}</bdi></strong>
          <button class="button" disabled={isResting} onclick={() => hide(run)}>Hide</button>
          <button class="button primary" disabled={isResting} onclick={() => approve([run])}>
            Approve
          </button>
        </li>
      {/each}
    </ul>
    {#if shown.length > 1}
      <button class="button" disabled={isResting} onclick={() => approve(shown)}>
        Approve these {shown.length}
      </button>
    {/if}
  </section>
{/if}
