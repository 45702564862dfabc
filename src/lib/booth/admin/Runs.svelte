<script lang="ts">
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import Field from '$lib/booth/admin/Field.svelte';
  import RunEditor from '$lib/booth/admin/RunEditor.svelte';
  import RunFacts from '$lib/booth/admin/RunFacts.svelte';
  import { countOf } from '$lib/core/format';
  import { nameMatcher } from '$lib/core/name-search';
  import { playerKey, shownName } from '$lib/core/names';
  import { bareCode } from '$lib/core/short-code';
  import { nameProblem } from '$lib/core/word-filter';
  import { venue } from '$lib/event/venue.svelte';
  import { claimCode } from '$lib/thrifty/boards/prize';
  import { isFromBefore, isFromTheFuture, type Run } from '$lib/thrifty/boards/run';

  const PAGE = 30;
  const FILTERS: Record<string, (run: Run) => boolean> = {
    'All runs': () => true,
    Hidden: (run) => run.hidden,
    Staff: (run) => run.staff,
    'Dated in the future': (run) => isFromTheFuture(run, Date.now()),
    'Dated before the event': (run) => isFromBefore(run, venue.event?.createdAt),
    'Names with a blocked word': (run) =>
      nameProblem(run.name, venue.settings?.blockedWords) !== null
  };

  const admin = useAdmin();
  let search = $state('');
  let filter = $state('All runs');
  let limit = $state(PAGE);

  const latestFirst = $derived(
    (admin.runs.all ?? []).filter((run) => !run.erased).sort((a, b) => b.endedAt - a.endedAt)
  );
  const runsByName = $derived.by(() => {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is made anew, never changed later.
    const byName = new Map<string, Run[]>();
    for (const run of latestFirst.filter(({ name }) => name)) {
      const key = playerKey(run.name);
      if (!byName.get(key)?.push(run)) byName.set(key, [run]);
    }
    return byName;
  });
  const found = $derived.by(() => {
    const [matchesName, code] = [nameMatcher(search), bareCode(search)];
    const matches = (run: Run): boolean =>
      matchesName(shownName(run.name)) ||
      String(run.score) === code ||
      (code.length === 6 && bareCode(claimCode(run)) === code);
    return latestFirst.filter((run) => FILTERS[filter](run) && (!search || matches(run)));
  });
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
      options={Object.keys(FILTERS).map((name) => [name, name])}
      value={filter}
      onchange={(name) => (filter = name)}
    />
  </div>
  <p class="soft" role="status">
    {admin.runs.all
      ? `${countOf(found.length, 'run')}, latest first. Hidden and staff runs do not show on any board. A change applies to all of the player’s runs, unless you choose “Only this run”.`
      : 'Loading runs…'}
  </p>
  <ul class="list" aria-label="Runs">
    {#each found.slice(0, limit) as run (run.id)}
      <li class="row">
        <RunFacts {run} /><RunEditor {run} own={runsByName.get(playerKey(run.name)) ?? [run]} />
      </li>
    {/each}
  </ul>
  {#if found.length > limit}<button class="button" onclick={() => (limit += PAGE)}>
      Show more
    </button>{/if}
</section>
