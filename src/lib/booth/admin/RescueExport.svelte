<script lang="ts">
  import { listEvents } from '$lib/booth/events/manage';
  import { NO_EVENT } from '$lib/core/no-event';
  import type { BoothEvent } from '$lib/event/schema';
  import { readEventRuns } from '$lib/thrifty/runs/store';
  import ExportButton, { type PreparedFile } from './ExportButton.svelte';
  import { AdminState, provideAdmin } from './state.svelte';

  const admin = provideAdmin(new AdminState());
  let events = $state.raw<BoothEvent[]>([]);
  void admin.attempt(async () => (events = (await listEvents()).events));

  async function backup(event: BoothEvent | null): Promise<PreparedFile> {
    const text = await admin.backupOf(await readEventRuns(event?.id ?? NO_EVENT), event);
    return { file: admin.file(text, 'backup', 'json', event) };
  }
</script>

<!-- This is shown without the PIN, so it must never offer contact details. -->
<p>Each backup holds one event and its scores, without contact details.</p>
{#each events as event (event.id)}
  <ExportButton label="Export {event.settings.name}" prepare={() => backup(event)} />
{/each}
<ExportButton label="Export runs outside any event" prepare={() => backup(null)} />
{#if admin.problem}<p class="warning" role="alert">{admin.problem}</p>{/if}
