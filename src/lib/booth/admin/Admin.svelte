<script lang="ts">
  import { untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { lock } from '$lib/booth/kiosk/lock.svelte';
  import { moveOut } from '$lib/booth/publish/move-out.svelte';
  import SiteNote from '$lib/booth/publish/SiteNote.svelte';
  import { explain } from '$lib/core/errors/explain';
  import { venue } from '$lib/event/venue.svelte';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import StorageWarning from '$lib/thrifty/ui/StorageWarning.svelte';
  import Watch from '$lib/thrifty/ui/watch/Watch.svelte';
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';
  import LanguageSwitch from '$lib/ui/LanguageSwitch.svelte';
  import CheckInNote from './CheckInNote.svelte';
  import ContactsNote from './contacts/ContactsNote.svelte';
  import ResultNote from './ResultNote.svelte';
  import JoinEvent from './JoinEvent.svelte';
  import { placeIn, sectionFor, SECTIONS } from './places';
  import After from './sections/After.svelte';
  import Before from './sections/Before.svelte';
  import During from './sections/During.svelte';
  import { guide } from './setup/guide';
  import SetUp from './setup/SetUp.svelte';
  import { situationAt } from './situation';
  import { AdminState, provideAdmin } from './state.svelte';

  const CONTENTS = { setup: SetUp, before: Before, during: During, after: After };

  const names = $derived({
    setup: 'Set-up',
    before: 'Before the day',
    during: 'During the day',
    after: 'After the day'
  });

  const admin = provideAdmin(new AdminState());
  const section = $derived(admin.place?.section);
  const Content = $derived(section && CONTENTS[section]);
  const isGuided = $derived(section === 'setup' && guide.isUnderWay);
  let hadNoEvent = $state(!venue.event);

  // The section is chosen once, when the record has been read, and never changes by itself.
  $effect(() => {
    const { all, unreadable } = admin.runs;
    const isRead = (record.state && all) || record.isUnreadable || unreadable;
    if (admin.place || !isRead) return;
    admin.place = { section: sectionFor(situationAt(Date.now(), all ?? [])), step: guide.step };
  });

  // A device that joins an event has nothing to set up.
  $effect(() => {
    const hasEvent = !!venue.event;
    untrack(() => {
      if (hasEvent && hadNoEvent && section === 'setup' && !guide.isUnderWay) admin.go('before');
      hadNoEvent = !hasEvent;
    });
  });

  function proceed(): void {
    const { confirmation } = admin;
    admin.confirmation = null;
    if (confirmation) void admin.attempt(confirmation.proceed);
  }
</script>

<svelte:window onhashchange={() => (admin.place = placeIn(location.hash) ?? admin.place)} />

<div class="stack" inert={admin.watching !== null}>
  <div class="stack screen-only">
    <StorageWarning forStaff />
    <header class="row">
      <h1 class="grow">
        <span class="label">Organiser</span>
        <bdi>{venue.event?.settings.name ?? 'No event yet'}</bdi>
      </h1>
      <LanguageSwitch />
      {#if isGuided}
        <button class="button" onclick={() => admin.go('before')}>Finish later</button>
      {:else}
        <a class="button" href={resolve('/display/')}>Big display</a>
        <a class="button" href={resolve('/')}>
          {lock.hasPin ? 'Lock and go back' : `Back to ${venue.title}`}
        </a>
      {/if}
    </header>
    {#if !isGuided}
      <nav aria-label="Organiser">
        {#each SECTIONS as id (id)}
          <button
            class={['button', { primary: id === section }]}
            aria-current={id === section ? 'page' : undefined}
            onclick={() => admin.go(id)}
          >
            {names[id]}
          </button>
        {/each}
      </nav>
    {/if}
    {#if record.edits.fault}<p class="warning" role="alert">
        <span>{explain(record.edits.fault)}</span>
        <span>Your last changes will be saved when storage is back.</span>
        {#if record.edits.atRisk}Keep this window open until then.{/if}
      </p>{/if}
    {#if admin.runs.unreadable}<p class="warning" role="alert">
        The stored runs cannot be read just now.
      </p>{/if}
    {#if venue.event && record.state}<ContactsNote log={record.state} />{/if}
    {#if moveOut.done?.eventId !== venue.eventId}<CheckInNote />{/if}
    {#if section === 'setup' || section === 'before'}<SiteNote />{/if}
    {#if section !== 'after'}<ResultNote onopen={() => admin.go('after')} />{/if}
    {#if admin.backupWarning}
      <p class="warning row">
        <span class="grow">{admin.backupWarning}</span>
        {#if section !== 'during'}<button class="button" onclick={() => admin.go('during')}>
            Go to backups
          </button>{/if}
      </p>
    {/if}
  </div>
  <!-- A published site has its event already, which a new device can only join. -->
  {#if Content}{#if section !== 'setup' || venue.event || !venue.site}<Content />{/if}{:else}<p
      class="soft"
      role="status"
    >
      Opening…
    </p>{/if}
  <!-- One place for both sections, because a join goes on after the event has arrived. -->
  {#if section === 'before' || (section === 'setup' && hadNoEvent)}<JoinEvent />{/if}
</div>

{#if admin.problem}
  <p class="toast danger panel row screen-only" role="alert">
    <span class="grow">{admin.problem}</span>
    <button class="button" onclick={() => (admin.problem = '')}>OK</button>
  </p>
{/if}

{#if admin.confirmation}
  <ConfirmDialog
    title={admin.confirmation.title}
    action={admin.confirmation.action}
    tone="danger"
    warnings={admin.confirmation.warnings}
    onyes={proceed}
    onclose={() => (admin.confirmation = null)}
  >
    {admin.confirmation.text}
  </ConfirmDialog>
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
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  nav .button {
    flex: 1 1 0;
    min-width: min-content;
    padding: 0.2rem 0.3rem;
    font-size: clamp(0.85rem, 2.4vw, 1.05rem);
    overflow-wrap: normal;
  }
  .toast {
    position: fixed;
    z-index: 2;
    inset: auto 0.8rem 0.8rem;
    max-width: 36rem;
    margin: auto;
    padding: 0.5rem 0.5rem 0.5rem 1rem;
  }
</style>
