<script lang="ts">
  import { backupOf } from '$lib/booth/backup/export';
  import { listEvents } from '$lib/booth/events/manage';
  import { NO_EVENT } from '$lib/core/no-event';
  import type { EventBasics } from '$lib/thrifty/record/derive-settings';
  import ExportButton, { type PreparedFile } from './ExportButton.svelte';
  import { AdminState, provideAdmin } from './state.svelte';

  const admin = provideAdmin(new AdminState());
  let events = $state.raw<EventBasics[]>([]);
  void admin.attempt(async () => (events = await listEvents()));

  async function backup(event: EventBasics | null): Promise<PreparedFile> {
    const { text } = await backupOf(event?.id ?? NO_EVENT);
    return { file: admin.file(text, 'backup', 'json', event?.settings.name ?? '') };
  }
</script>

<!-- This is shown without the PIN, so it must never offer the key to the contacts. -->
<p>Each backup holds one event and its scores. Any contacts in it are encrypted.</p>
{#each events as event (event.id)}
  <ExportButton label="Export {event.settings.name}" prepare={() => backup(event)} />
{/each}
<ExportButton label="Export runs outside any event" prepare={() => backup(null)} />
{#if admin.problem}<p class="warning" role="alert">{admin.problem}</p>{/if}
