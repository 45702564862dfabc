<script lang="ts">
  import { separatorFor, writeCsv } from '$lib/booth/backup/csv';
  import { lock } from '$lib/booth/kiosk/lock.svelte';
  import { whyNoContacts } from '$lib/booth/report/event-summary';
  import { readSummary } from '$lib/booth/report/read-summary';
  import { venue } from '$lib/event/venue.svelte';
  import { readContacts } from '$lib/thrifty/contacts/read';
  import { commits } from '$lib/thrifty/runs/commits.svelte';
  import { inRecord } from '$lib/thrifty/runs/record';
  import { readEventRuns } from '$lib/thrifty/runs/store';
  import Toggle from '$lib/ui/Toggle.svelte';
  import ExportButton, { type PreparedFile } from './ExportButton.svelte';
  import { useAdmin } from './state.svelte';

  const admin = useAdmin();
  let isPrivate = $state(false);
  let whyMissing = $state('');

  $effect(() => {
    void commits.count;
    // If storage cannot be read, the export itself says so.
    if (isPrivate)
      readContacts(venue.eventId).then((read) => (whyMissing = whyNoContacts(read)), console.warn);
  });

  async function workbook(withContacts: boolean): Promise<PreparedFile> {
    const { writeWorkbook } = await import('$lib/booth/workbook/workbook');
    const log = await inRecord(async ({ state }) => state);
    const summary = await readSummary(log, await readEventRuns(log.eventId), admin.deviceName);
    const content = await writeWorkbook(summary, withContacts);
    return {
      file: admin.file(
        content,
        withContacts ? /* @wc-ignore */ 'workbook private' : 'workbook',
        'xlsx'
      )
    };
  }

  async function csv(withContacts: boolean): Promise<PreparedFile> {
    const contacts = withContacts ? (await readContacts(venue.eventId)).byRun : undefined;
    const { timeZone } = venue.calendar;
    const separator = separatorFor(navigator.language);
    const sheet = { timeZone, separator, deviceName: admin.deviceName, contacts };
    const text = writeCsv(await readEventRuns(venue.eventId), sheet);
    return {
      file: admin.file(text, withContacts ? /* @wc-ignore */ 'runs private' : 'runs', 'csv')
    };
  }
</script>

<section class="stack">
  <h3>Spreadsheets</h3>
  <p class="soft">
    The workbook has the report’s figures, every run and the winners. It is an Excel file, and
    cannot be imported.
  </p>
  <Toggle
    label="Organiser’s export"
    help="Adds contacts with their consents, age groups, claim codes and your reasons for lost prizes, and marks the file as private."
    checked={isPrivate}
    onchange={(on) => (isPrivate = on)}
  />
  {#if isPrivate && whyMissing}
    <p class="warning" role="status">
      {[whyMissing, 'The workbook will have no list of contacts.'].join(' ')}
    </p>
  {:else if isPrivate && !lock.hasPin}
    <p class="warning" role="status">
      This device has no PIN, so anyone who opens it can export the contacts. Set one in Before the
      day.
    </p>
  {/if}
  {#key isPrivate}
    <div class="row">
      <ExportButton label="Export workbook" prepare={() => workbook(isPrivate)} />
      <ExportButton label="Export CSV" prepare={() => csv(isPrivate)} />
    </div>
  {/key}
</section>
