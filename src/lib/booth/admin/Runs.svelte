<script lang="ts">
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import Field from '$lib/booth/admin/Field.svelte';
  import RunEditor from '$lib/booth/admin/RunEditor.svelte';
  import RunFacts from '$lib/booth/admin/RunFacts.svelte';
  import { plural } from '$lib/core/format';
  import { nameProblem } from '$lib/core/word-filter';
  import { venue } from '$lib/event/venue.svelte';
  import { isFromBefore, isFromTheFuture, type Run } from '$lib/thrifty/boards/run';
  import { RunSearch } from './run-search';

  const PAGE = 30;
  const filters = $derived<[name: string, isWanted: (run: Run) => boolean][]>([
    ['All runs', () => true],
    ['Hidden', (run) => run.hidden],
    ['Staff', (run) => run.staff],
    [
      'With a wrong date',
      (run) => isFromTheFuture(run, Date.now()) || isFromBefore(run, venue.event?.createdAt)
    ],
    [
      'Names with a blocked word',
      (run) => nameProblem(run.name, venue.settings?.blockedWords) !== null
    ]
  ]);

  const admin = useAdmin();
  let search = $state('');
  let filter = $state(0);
  let limit = $state(PAGE);

  const index = $derived(new RunSearch(admin.runs.all ?? []));
  // Apart from the search, so that a slow filter is not run again for each key press.
  const wanted = $derived(new Set(admin.runs.all?.filter(filters[filter][1])));
  const found = $derived(index.find(search).filter((run) => wanted.has(run)));
</script>

<section class="panel card">
  <div class="columns fields">
    <Field
      label="Find a name, score or claim code"
      type="search"
      value={search}
      live
      onchange={(text) => (search = text)}
    />
    <Field
      label="Show"
      options={filters.map(([name], at) => [String(at), name])}
      value={filter}
      onchange={(at) => (filter = Number(at))}
    />
  </div>
  <p class="soft" role="status">
    {admin.runs.all
      ? [
          plural(found.length, ['# run, latest first.', '# runs, latest first.']),
          'Hidden and staff runs do not show on any board. A change applies to all of the player’s runs, unless you choose “Only this run”.'
        ].join(' ')
      : 'Loading runs…'}
  </p>
  <ul class="list" aria-label="Runs">
    {#each found.slice(0, limit) as run (run.id)}
      <li class="row">
        <RunFacts {run} /><RunEditor {run} own={index.ownRuns(run)} />
      </li>
    {/each}
  </ul>
  {#if found.length > limit}<button class="button" onclick={() => (limit += PAGE)}>
      Show more
    </button>{/if}
</section>
