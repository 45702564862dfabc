<script lang="ts">
  import ExportButton, { type PreparedFile } from '$lib/booth/admin/ExportButton.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { fail } from '$lib/core/errors/error';
  import type { Run } from '$lib/thrifty/boards/run';
  import { countConsents } from '$lib/thrifty/contacts/contact';
  import { guestRunsOf, writePlayerFile } from '$lib/thrifty/contacts/player-file';
  import { readContacts } from '$lib/thrifty/contacts/read';
  import { inRecord } from '$lib/thrifty/runs/record';
  import { readRecords } from '$lib/thrifty/runs/store';

  /** `own` is all the runs under the player's name, or one run. */
  let { own }: { own: Run[] } = $props();

  const admin = useAdmin();

  async function prepare(): Promise<PreparedFile> {
    const { eventId } = own[0];
    const contacts = await readContacts(eventId);
    const { facts, sealed } = await inRecord(async (log) => {
      const entries = await log.about(own.map(({ id }) => id));
      return {
        ...log.state,
        sealed: entries.filter(({ kind, data }) => kind === 'contact' && data)
      };
    }, eventId);
    // A copy that left something out would be a wrong answer to the player's request.
    if (sealed.some(({ about = '' }) => !contacts.byRun.has(about))) fail('key.neededForExport');
    // Two visitors may share a name, and one must not be sent the other's address.
    const given = own.flatMap(({ id }) => contacts.byRun.get(id) ?? []);
    if (countConsents(given).contacts > 1) fail('contact.several');
    const runs = [...own, ...guestRunsOf(own, admin.runs.all ?? [], contacts)];
    const text = writePlayerFile(await readRecords(runs), contacts, facts);
    // @wc-ignore
    return { file: admin.file(text, 'player private', 'json') };
  }
</script>

<ExportButton label="Export their data" {prepare} />
