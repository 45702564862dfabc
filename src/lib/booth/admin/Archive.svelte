<script lang="ts">
  import { chooseEvent, eraseEvent, leaveEvent, listEvents } from '$lib/booth/events/manage';
  import { venue } from '$lib/event/venue.svelte';
  import type { EventBasics } from '$lib/thrifty/record/derive-settings';
  import { commits } from '$lib/thrifty/runs/commits.svelte';
  import { useAdmin } from './state.svelte';

  const admin = useAdmin();
  let stored = $state.raw<EventBasics[]>([]);
  const events = $derived([
    ...(venue.event ? [venue.event] : []),
    ...stored.filter(({ id }) => id !== venue.eventId)
  ]);

  const load = async (): Promise<void> => void (stored = await listEvents());

  $effect(() => {
    void [venue.eventId, commits.count];
    void load().catch(() => (admin.problem = 'The archive cannot be read just now.'));
  });

  function askToLeave(): void {
    admin.confirmation = {
      title: 'Leave this event?',
      text: 'Games on this device will no longer count for it. The event and its runs stay in the archive, where you can reopen it.',
      action: 'Leave',
      proceed: leaveEvent
    };
  }

  function askToErase({ id, settings }: EventBasics): void {
    admin.confirmation = {
      title: 'Erase this event?',
      text: `${settings.name} and all its runs, names and contact details are erased from this device for good. No backup can bring them back here. Other devices and exported files keep their own copies.`,
      warnings: id === venue.eventId && admin.backupWarning ? [admin.backupWarning] : [],
      action: 'Erase for good',
      proceed: () => eraseEvent(id).then(load)
    };
  }
</script>

{#if events.length > 0}
  <section class="panel card">
    <h2>Archive</h2>
    <ul class="list" aria-label="Events">
      {#each events as event (event.id)}
        <li class="row">
          <p class="grow">
            <strong><bdi>{event.settings.name}</bdi></strong>
            <small class="soft">
              {event.id === venue.eventId
                ? 'The current event'
                : `Created ${admin.timeOf(event.createdAt)}`}
            </small>
          </p>
          {#if event.id !== venue.eventId}<button
              class="button"
              onclick={() => admin.attempt(() => chooseEvent(event.id))}
            >
              Reopen
            </button>{/if}
          <button class="button" onclick={() => askToErase(event)}>Erase</button>
        </li>
      {/each}
    </ul>
    {#if venue.event}<div class="row">
        <p class="grow soft">
          Leaving keeps the event in the archive, and shows the runs played outside any event.
        </p>
        <button class="button" onclick={askToLeave}>Leave the event</button>
      </div>{/if}
  </section>
{/if}
