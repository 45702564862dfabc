<script lang="ts">
  import { explain } from '$lib/core/errors/explain';
  import { countOf } from '$lib/core/format';
  import { isTooLong, playerKey, shownName, tidyName } from '$lib/core/names';
  import { nameProblem } from '$lib/core/word-filter';
  import { venue } from '$lib/event/venue.svelte';
  import { hub } from '$lib/net/hub.svelte';
  import { erased } from '$lib/thrifty/boards/merge';
  import { edited, ORGANISER_REVISION, type Run } from '$lib/thrifty/boards/run';
  import { putRuns, readRecords } from '$lib/thrifty/runs/store';
  import { useAdmin } from './state.svelte';
  import Field from './Field.svelte';

  let { run }: { run: Run } = $props();

  const admin = useAdmin();
  let typed = $state<string | null>(null);
  /** An edit here would leave this device and the hub showing different boards. */
  const isOrganisersToEdit = $derived(hub.role === 'device' && !!venue.event);

  const store = (changed: Run): Promise<void> =>
    admin.attempt(async () => putRuns(await readRecords([changed]), venue.calendar));

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    const name = tidyName(typed ?? '');
    // An organiser may overrule the word filter, which cannot know every real name.
    if (isTooLong(name)) return void (admin.problem = explain(nameProblem(name)));
    if (name !== run.name) void store(edited(run, 'name', name, ORGANISER_REVISION));
    typed = null;
  }

  function askToErase(): void {
    const player = playerKey(run.name);
    const own = player
      ? (admin.runs.all ?? []).filter(({ name }) => playerKey(name) === player)
      : [run];
    admin.confirmation = {
      title: 'Erase this player’s data?',
      text: `This erases ${countOf(own.length, 'run')} by ${shownName(run.name)} from this event for good, with the replays and any contact details. Other devices erase the same runs when they receive a backup or hand-over from this one.`,
      warnings: venue.event
        ? [
            isOrganisersToEdit
              ? 'The hub keeps its copy until the organiser erases it too.'
              : 'Only runs that are already on this device are erased. Hand over from every other device first.'
          ]
        : [],
      action: 'Erase for good',
      proceed: () => putRuns(own.map(erased), venue.calendar)
    };
  }
</script>

{#if typed === null}
  <div class="row">
    <button class="button" onclick={() => admin.watch(run, shownName(run.name))}>Watch</button>
    {#if isOrganisersToEdit}<small class="soft">
        Edit this run on the organiser’s device.
      </small>{:else}
      <button class="button" onclick={() => (typed = run.name)}>Rename</button>
      <button class="button" onclick={() => store(edited(run, 'hidden', !run.hidden))}>
        {run.hidden ? 'Restore' : 'Hide'}
      </button>
      <button class="button" onclick={() => store(edited(run, 'staff', !run.staff))}>
        {run.staff ? 'Not staff' : 'Staff'}
      </button>
    {/if}
    <button class="button" onclick={askToErase}>Erase</button>
  </div>
{:else}
  <form class="row" onsubmit={rename} {@attach (form) => form.querySelector('input')?.focus()}>
    <Field label="New name" value={typed} live onchange={(name) => (typed = name)} />
    <button class="button primary">Save</button>
    <button type="button" class="button" onclick={() => (typed = null)}>Cancel</button>
  </form>
{/if}

<style>
  .button {
    padding: 0 0.55rem;
    font-size: 0.9rem;
  }
  form.row {
    align-items: end;
  }
</style>
