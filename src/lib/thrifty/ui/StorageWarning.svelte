<script lang="ts">
  import { explain } from '$lib/core/errors/explain';
  import { plural } from '$lib/core/format';
  import { shareFile } from '$lib/device/share-file';
  import { writeStoredFile } from '$lib/core/stored-file';
  import { venue } from '$lib/event/venue.svelte';
  import { hasResult, toStoredRun } from '$lib/thrifty/boards/run';
  import { runSaver } from '$lib/thrifty/runs/run-saver';

  let { forStaff = false }: { forStaff?: boolean } = $props();

  const records = $derived(
    [...new Map(runSaver.waiting.map((record) => [record.run.id, record])).values()].filter(
      ({ run }) => hasResult(run)
    )
  );

  function exportRuns(): void {
    const runs = records.map((record) => toStoredRun(record));
    const text = writeStoredFile('thrifty-backup', {
      event: venue.event && { ...venue.event, result: null },
      runs
    });
    void shareFile(new File([text], 'thrifty-unsaved-runs.json', { type: 'application/json' }));
  }
</script>

{#if runSaver.fault}
  <div role="alert">
    <p>
      <strong>{explain(runSaver.fault)}</strong>
      {plural(records.length, [
        '# run will be saved when storage is back.',
        '# runs will be saved when storage is back.'
      ])}
      {#if runSaver.atRisk}Keep the app open until then, or export.{/if}
    </p>
    {#if forStaff || venue.policy.letsPlayerLeave}<button class="button" onclick={exportRuns}>
        Export
      </button>{:else}<strong>Please tell the staff.</strong>{/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    padding: max(0.3rem, env(safe-area-inset-top)) 0.7rem 0.3rem;
    background: #7a1020;
    font-size: max(12px, 0.82rem);
  }
  button {
    flex: none;
  }
</style>
