<script lang="ts">
  import ExportButton, { type PreparedFile } from '$lib/booth/admin/ExportButton.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { writeKeyFile } from '$lib/thrifty/contacts/keys';
  import type { StoredLog } from '$lib/thrifty/runs/database';
  import { inRecord } from '$lib/thrifty/runs/record';

  let { log }: { log: StoredLog } = $props();

  const admin = useAdmin();

  async function prepare(): Promise<PreparedFile> {
    const { eventId, trustedKey } = log;
    return {
      // @wc-ignore
      file: admin.file(writeKeyFile(log), 'recovery private', 'json'),
      delivered: () => inRecord(async ({ state }) => (state.savedKey = trustedKey), eventId)
    };
  }
</script>

<ExportButton label="Save the recovery file" {prepare} primary={log.savedKey !== log.trustedKey} />
