<script lang="ts">
  import { resolve } from '$app/paths';
  import { lock } from '$lib/booth/kiosk/lock.svelte';
  import { tournament } from '$lib/booth/tournament/tournament.svelte';
  import { explain } from '$lib/core/errors/explain';
  import { venue } from '$lib/event/venue.svelte';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import StorageWarning from '$lib/thrifty/ui/StorageWarning.svelte';
  import Watch from '$lib/thrifty/ui/watch/Watch.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import CheckInNote from './CheckInNote.svelte';
  import ResultNote from './ResultNote.svelte';
  import { AdminState, provideAdmin } from './state.svelte';
  import EventTab from './tabs/EventTab.svelte';
  import HubTab from './tabs/HubTab.svelte';
  import LookTab from './tabs/LookTab.svelte';
  import PosterTab from './tabs/PosterTab.svelte';
  import PrizesTab from './tabs/PrizesTab.svelte';
  import ReportTab from './tabs/ReportTab.svelte';
  import RunsTab from './tabs/RunsTab.svelte';
  import SetUpTab from './tabs/SetUpTab.svelte';
  import TournamentTab from './tabs/TournamentTab.svelte';
  import HandOverTab from './tabs/HandOverTab.svelte';

  const TABS = {
    'Set-up': SetUpTab,
    Event: EventTab,
    Runs: RunsTab,
    Tournament: TournamentTab,
    'Hand-over': HandOverTab,
    Hub: HubTab
  };
  const EVENT_TABS = { Prizes: PrizesTab, Report: ReportTab, Look: LookTab, Poster: PosterTab };

  const admin = provideAdmin(new AdminState());
  const tabs = $derived(Object.entries(venue.event ? { ...TABS, ...EVENT_TABS } : TABS));
  /** Until the organiser picks a tab, a tournament that is under way comes first. */
  let picked = $state<string>();
  const firstTab = venue.policy.runsUnattended ? 'Hand-over' : 'Set-up';
  const chosen = $derived(picked ?? (tournament.upNext ? 'Tournament' : firstTab));

  // The tab must not change by itself once it has been shown with the record read.
  $effect(() => {
    if (record.state) picked ??= chosen;
  });
  const [current, Tab] = $derived(tabs.find(([name]) => name === chosen) ?? tabs[0]);

  function show(name: string): void {
    picked = name;
    admin.problem = '';
  }

  function proceed(): void {
    const { confirmation } = admin;
    admin.confirmation = null;
    if (confirmation) void admin.attempt(confirmation.proceed);
  }
</script>

<div class="stack" inert={admin.watching !== null}>
  <div class="stack screen-only">
    <StorageWarning forStaff />
    <header class="row">
      <h1 class="grow">
        <span class="label">Organiser</span> <bdi>{venue.settings?.name ?? 'No event yet'}</bdi>
      </h1>
      <a class="button" href={resolve('/display/')}>Big display</a>
      <a class="button" href={resolve('/')}>
        {lock.hasPin ? 'Lock and go back' : 'Back to the game'}
      </a>
    </header>
    <nav class="row" aria-label="Organiser">
      {#each tabs as [name] (name)}
        <button
          class={['button', { primary: name === current }]}
          aria-current={name === current ? 'page' : undefined}
          onclick={() => show(name)}
        >
          {name}
        </button>
      {/each}
    </nav>
    {#if record.edits.fault}<p class="warning" role="alert">
        {explain(record.edits.fault)} Your last changes will be saved when storage is back.
        {#if record.edits.atRisk}Keep this window open until then.{/if}
      </p>{/if}
    {#if admin.runs.unreadable}<p class="warning" role="alert">
        The stored runs cannot be read just now.
      </p>{/if}
    <CheckInNote />
    {#if current !== 'Prizes'}<ResultNote onopen={() => show('Prizes')} />{/if}
    {#if admin.backupWarning}
      <p class="warning row">
        <span class="grow">{admin.backupWarning}</span>
        {#if current !== 'Hand-over'}<button class="button" onclick={() => show('Hand-over')}>
            Go to backups
          </button>{/if}
      </p>
    {/if}
  </div>
  <Tab />
</div>

{#if admin.problem}
  <p class="toast danger panel row screen-only" role="alert">
    <span class="grow">{admin.problem}</span>
    <button class="button" onclick={() => (admin.problem = '')}>OK</button>
  </p>
{/if}

{#if admin.confirmation}
  <Dialog title={admin.confirmation.title} onclose={() => (admin.confirmation = null)}>
    {#each admin.confirmation.warnings ?? [] as warning, at (at)}<p class="warning">
        {warning}
      </p>{/each}
    <p>{admin.confirmation.text}</p>
    <div class="row">
      <button class="button danger" onclick={proceed}>{admin.confirmation.action}</button>
      <button class="button" onclick={() => (admin.confirmation = null)}>Cancel</button>
    </div>
  </Dialog>
{/if}

{#if admin.watching}
  <Watch
    game={admin.watching.game}
    playerName={admin.watching.name}
    onclose={() => (admin.watching = null)}
  />
{/if}

<style>
  h1 {
    display: grid;
    font-size: 1.6rem;
  }
  nav .button {
    flex: auto;
    padding: 0 0.6rem;
    white-space: nowrap;
  }
  .toast {
    position: fixed;
    inset: auto 0.8rem 0.8rem;
    max-width: 36rem;
    margin: auto;
    padding: 0.5rem 0.5rem 0.5rem 1rem;
  }
</style>
