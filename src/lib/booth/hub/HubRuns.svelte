<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import Field from '$lib/booth/admin/Field.svelte';
  import { formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import { hub } from '$lib/net/hub.svelte';
  import type { Run } from '$lib/thrifty/boards/run';
  import { rulesetName } from '$lib/thrifty/mode-text';
  import { rulesetById } from '$lib/thrifty/rules/ruleset';
  import { sync } from '$lib/thrifty/runs/sync.svelte';
  import { listRuns, type ListedRun } from './requests';

  const admin = useAdmin();
  let searchedName = $state('');
  let runs = $state.raw<ListedRun[] | null>(null);
  let renaming = $state<{ ref: string; name: string } | null>(null);

  async function find(): Promise<void> {
    runs = await listRuns(searchedName);
  }

  async function edit(ref: string, body: Partial<Run>): Promise<void> {
    await hub.call(`runs/${ref}`, { method: 'PATCH', body });
    renaming = null;
    await find();
  }

  function factsOf(run: ListedRun): string[] {
    const venue = run.venue === 'booth' ? 'Booth' : 'Practice';
    const facts = [rulesetName(rulesetById(run.ruleset)), venue, admin.timeOf(run.endedAt)];
    return run.hidden ? [...facts, 'Hidden'] : facts;
  }

  function askToErase({ ref, name }: ListedRun): void {
    admin.confirmation = {
      title: 'Erase this run everywhere?',
      text: `This run by ${shownName(name)} will be erased from the hub and from every paired device. You cannot undo this.`,
      action: 'Erase for good',
      proceed: () => hub.call(`runs/${ref}`, { method: 'DELETE' }).then(find)
    };
  }

  // The first sync after signing in brings the hub this device's runs.
  const hasSynced = $derived(!!sync.standing);
  $effect(() => {
    if (hasSynced) untrack(find).catch(console.warn);
  });
  onMount(() => void admin.attempt(find));
</script>

<section class="panel card">
  <h2>Runs on the hub</h2>
  <div class="row find">
    <div class="grow">
      <Field
        label="Player’s name"
        placeholder="Leave empty for the latest runs"
        type="search"
        value={searchedName}
        live
        onchange={(name) => (searchedName = name)}
      />
    </div>
    <button class="button" onclick={() => admin.attempt(find)}>Find</button>
  </div>
  <ul class="list" aria-label="Runs on the hub">
    {#each runs ?? [] as run (run.ref)}
      <li class="row">
        <p class="grow">
          <strong><bdi>{shownName(run.name)}</bdi></strong> <b>{formatNumber(run.score)}</b>
          <small class="soft">{factsOf(run).join(' · ')}</small>
        </p>
        {#if renaming?.ref === run.ref}
          {const edited = $derived(renaming)}
          <Field
            label="New name"
            value={edited.name}
            live
            onchange={(name) => (edited.name = name)}
          />
          <button
            class="button primary"
            onclick={() => admin.attempt(() => edit(run.ref, { name: edited.name }))}
          >
            Save
          </button>
          <button class="button" onclick={() => (renaming = null)}>Cancel</button>
        {:else}
          <button class="button" onclick={() => (renaming = { ref: run.ref, name: run.name })}>
            Rename
          </button>
          <button
            class="button"
            onclick={() => admin.attempt(() => edit(run.ref, { hidden: !run.hidden }))}
          >
            {run.hidden ? /* @wc-context: unhide */ 'Restore' : 'Hide'}
          </button>
          <button class="button" onclick={() => askToErase(run)}>Erase</button>
        {/if}
      </li>
    {:else}
      <li class="soft">
        {runs ? 'No runs found.' : 'The runs have not loaded yet.'}
      </li>
    {/each}
  </ul>
</section>

<style>
  .find.row {
    align-items: end;
  }
</style>
