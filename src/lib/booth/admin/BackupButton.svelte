<script lang="ts">
  import { backupOf } from '$lib/booth/backup/export';
  import { venue } from '$lib/event/venue.svelte';
  import { toStoredProgress } from '$lib/thrifty/progress/stored-progress';
  import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';
  import { useAdmin } from './state.svelte';
  import ExportButton, { type PreparedFile } from './ExportButton.svelte';

  const admin = useAdmin();

  async function backup(): Promise<PreparedFile> {
    await playerProgress.catchUp();
    const { games, dailies } = playerProgress.current;
    const hasProgress = games.length + Object.keys(dailies).length > 0;
    const progress = hasProgress ? toStoredProgress(playerProgress.current) : undefined;
    const { text, markSaved } = await backupOf(venue.eventId, { progress });
    return { file: admin.file(text, 'backup', 'json'), delivered: markSaved };
  }
</script>

<ExportButton label="Export backup" prepare={backup} primary />
