<script lang="ts">
  import { resolve } from '$app/paths';
  import { cup } from '$lib/booth/tournament/cup.svelte';
  import { countOf } from '$lib/core/format';
  import { venue } from '$lib/event/venue.svelte';
  import StorageWarning from '$lib/thrifty/ui/StorageWarning.svelte';
  import Watch from '$lib/thrifty/ui/watch/Watch.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { Desk, provideDesk } from './desk.svelte';
  import EventTab from './tabs/EventTab.svelte';
  import HubTab from './tabs/HubTab.svelte';
  import LookTab from './tabs/LookTab.svelte';
  import PosterTab from './tabs/PosterTab.svelte';
  import PrizesTab from './tabs/PrizesTab.svelte';
  import ReportTab from './tabs/ReportTab.svelte';
  import RunsTab from './tabs/RunsTab.svelte';
  import SetUpTab from './tabs/SetUpTab.svelte';
  import TournamentTab from './tabs/TournamentTab.svelte';
  import TransferTab from './tabs/TransferTab.svelte';

  const ANY_TIME = {
    'Set-up': SetUpTab,
    Event: EventTab,
    Runs: RunsTab,
    Tournament: TournamentTab,
    Backup: TransferTab,
    Hub: HubTab
  };
  const WITH_EVENT = { Prizes: PrizesTab, Report: ReportTab, Look: LookTab, Poster: PosterTab };

  const desk = provideDesk(new Desk());
  const tabs = $derived(Object.entries(venue.event ? { ...ANY_TIME, ...WITH_EVENT } : ANY_TIME));
  let chosen = $state(cup.upNext ? 'Tournament' : venue.isBoothModeOn ? 'Backup' : 'Set-up');
  const [current, Tab] = $derived(tabs.find(([name]) => name === chosen) ?? tabs[0]);

  function show(name: string): void {
    chosen = name;
    desk.problem = '';
  }

  function answerYes(): void {
    const { question } = desk;
    desk.question = null;
    if (question) void desk.attempt(question.proceed);
  }
</script>

<div class="stack" inert={desk.watching !== null}>
  <div class="stack screen-only">
    <StorageWarning forStaff />
    <header class="row">
      <h1 class="grow">
        <span class="label">Organiser</span> <bdi>{venue.settings?.name ?? 'No event yet'}</bdi>
      </h1>
      <a class="button" href={resolve('/display/')}>Big display</a>
      <a class="button" href={resolve('/')}>
        {venue.isBoothModeOn ? 'Lock and go back' : 'Back to the game'}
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
    {#if desk.runs.unreadable}<p class="warning" role="alert">
        The stored runs cannot be read just now.
      </p>{/if}
    {#if desk.notBackedUp.length > 0}
      <p class="warning row">
        <span class="grow">
          Not in any backup from this device: {countOf(desk.notBackedUp.length, 'run')}.
        </span>
        {#if current !== 'Backup'}<button class="button" onclick={() => show('Backup')}>
            Back up now
          </button>{/if}
      </p>
    {/if}
  </div>
  <Tab />
</div>

{#if desk.problem}
  <p class="toast danger panel row screen-only" role="alert">
    <span class="grow">{desk.problem}</span>
    <button class="button" onclick={() => (desk.problem = '')}>OK</button>
  </p>
{/if}

{#if desk.question}
  <Dialog title={desk.question.title} onclose={() => (desk.question = null)}>
    {#each desk.question.warnings ?? [] as warning, at (at)}<p class="warning">{warning}</p>{/each}
    <p>{desk.question.text}</p>
    <div class="row">
      <button class="button danger" onclick={answerYes}>{desk.question.action}</button>
      <button class="button" onclick={() => (desk.question = null)}>Cancel</button>
    </div>
  </Dialog>
{/if}

{#if desk.watching}
  <Watch
    game={desk.watching.game}
    playerName={desk.watching.name}
    onclose={() => (desk.watching = null)}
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
