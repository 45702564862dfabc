<script lang="ts">
  import { erasureWarnings } from '$lib/booth/prizes/consequences';
  import { prizesIn } from '$lib/event/prizes';
  import { venue } from '$lib/event/venue.svelte';
  import { explain } from '$lib/core/errors/explain';
  import { plural } from '$lib/core/format';
  import { isolated, isTooLong, playerKey, shownName, tidyName } from '$lib/core/names';
  import { nameProblem } from '$lib/core/word-filter';
  import type { Editable, Run } from '$lib/thrifty/boards/run';
  import { guestRunsOf } from '$lib/thrifty/contacts/player-file';
  import { readContacts } from '$lib/thrifty/contacts/read';
  import { peopleAmong } from '$lib/thrifty/record/closing';
  import {
    editPlayer,
    editRun,
    erasePlayer,
    eraseRuns,
    splitOff
  } from '$lib/thrifty/record/moderation';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import PlayerExport from './contacts/PlayerExport.svelte';
  import Field from './Field.svelte';
  import { useAdmin } from './state.svelte';

  /** `own` is all the runs under its name, or just itself for a Guest's. */
  let { run, own }: { run: Run; own: Run[] } = $props();

  const admin = useAdmin();
  const prizes = $derived(prizesIn(venue.settings));
  let typed = $state<string | null>(null);
  let isOnlyThisRun = $state(false);
  const people = $derived(peopleAmong(own));
  const name = $derived(isolated(shownName(run.name)));

  const edit = (changes: Partial<Editable>): Promise<void> =>
    admin.change((log) => (isOnlyThisRun ? editRun : editPlayer)(log, run, changes));

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    const wanted = tidyName(typed ?? '');
    // An organiser may overrule the word filter, which cannot know every real name.
    if (isTooLong(wanted)) return void (admin.problem = explain(nameProblem(wanted)));
    typed = null;
    if (wanted === run.name) return;
    const key = playerKey(wanted);
    const isTaken =
      key &&
      key !== playerKey(run.name) &&
      admin.runs.all?.some((one) => playerKey(one.name) === key);
    if (!isTaken) return void edit({ name: wanted });
    admin.confirmation = {
      title: 'Join these players?',
      text: `Someone has already played as ${isolated(wanted)}. They become one player, with one place on each board.`,
      action: 'Join them',
      proceed: () => edit({ name: wanted })
    };
  }

  async function erase(isPlayer: boolean): Promise<void> {
    const { id, name, eventId } = run;
    if (!isPlayer) return admin.change((log) => eraseRuns(log, [id]));
    const guests = guestRunsOf(own, admin.runs.all ?? [], await readContacts(eventId));
    await admin.change(async (log) => {
      await erasePlayer(log, name);
      await eraseRuns(
        log,
        guests.map((guest) => guest.id)
      );
    });
  }

  function askToErase(): void {
    const isPlayer = !!run.name && !isOnlyThisRun;
    admin.confirmation = {
      title: isPlayer ? 'Erase this player’s data?' : 'Erase this run?',
      text: isPlayer
        ? plural(
            own.length,
            [
              'This erases {name} from this event for good: # run with the replays, any contact details, and any place in the tournament. The other devices and the hub erase the same when they next hear from this one.',
              'This erases {name} from this event for good: # runs with the replays, any contact details, and any place in the tournament. The other devices and the hub erase the same when they next hear from this one.'
            ],
            { name }
          )
        : 'This erases the run, its replay and any contact details for good, and gives back any attempt that it used. The other devices and the hub erase the same when they next hear from this one.',
      warnings: [
        ...(record.state ? erasureWarnings(record.state.facts, isPlayer ? own : [run]) : []),
        ...(isPlayer && people.length > 1
          ? [
              'This name was given on several devices. If it stands for different people, split them first.'
            ]
          : [])
      ],
      action: 'Erase for good',
      proceed: () => erase(isPlayer)
    };
  }

  const split = (): Promise<void> =>
    admin.change((log) =>
      splitOff(
        log,
        own.filter(({ person }) => person === run.person)
      )
    );
</script>

{#if typed === null}
  <div class="row">
    {#if !run.isUnfinished}
      <button class="button" onclick={() => admin.watch(run, shownName(run.name))}>Watch</button>
    {/if}
    <button class="button" onclick={() => (typed = run.name)}>Rename</button>
    <button class="button" onclick={() => edit({ hidden: !run.hidden })}>
      {run.hidden ? /* @wc-context: unhide */ 'Restore' : 'Hide'}
    </button>
    <button class="button" onclick={() => edit({ staff: !run.staff })}>
      {run.staff ? 'Not staff' : 'Staff'}
    </button>
    <button class="button" onclick={askToErase}>Erase</button>
    <PlayerExport own={isOnlyThisRun ? [run] : own} />
    {#if people.length > 1}<button class="button" onclick={split}>Split off</button>{/if}
    {#each prizes.filter(({ id }) => run.counts?.[id] !== undefined) as { id, name } (id)}
      {const counts = $derived(!run.counts?.[id])}
      <button
        class="button"
        onclick={() => admin.change((log) => editRun(log, run, { counts, prize: id }))}
      >
        {#if prizes.length === 1}{counts ? 'Count it' : 'Leave it out'}
        {:else if counts}Count it for <bdi>{name}</bdi>
        {:else}Leave it out of <bdi>{name}</bdi>{/if}
      </button>
    {/each}
    {#if own.length > 1}
      <Toggle
        label="Only this run"
        checked={isOnlyThisRun}
        onchange={(on) => (isOnlyThisRun = on)}
      />
    {/if}
  </div>
{:else}
  <form class="row" onsubmit={rename} {@attach (form) => form.querySelector('input')?.focus()}>
    <Field label="New name" value={typed} live onchange={(text) => (typed = text)} />
    <button class="button primary">Save</button>
    <button type="button" class="button" onclick={() => (typed = null)}>Cancel</button>
  </form>
{/if}
