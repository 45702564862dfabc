<script lang="ts">
  import { separatorFor, writeCsv, type Separator } from '$lib/booth/backup/csv';
  import { backupOf } from '$lib/booth/backup/export';
  import { venue } from '$lib/event/venue.svelte';
  import { toStoredProgress } from '$lib/thrifty/progress/stored-progress';
  import { readDetails, readEventRuns } from '$lib/thrifty/runs/store';
  import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import { useAdmin } from './state.svelte';
  import ExportButton, { type PreparedFile } from './ExportButton.svelte';

  const admin = useAdmin();
  let isPrivate = $state(false);
  let separator = $state<Separator>(separatorFor(navigator.language));
  const marked = (what: string): string => (isPrivate ? `${what} private` : what);

  async function backup(): Promise<PreparedFile> {
    await playerProgress.catchUp();
    const { games, dailies } = playerProgress.current;
    const hasProgress = games.length + Object.keys(dailies).length > 0;
    const progress = hasProgress ? toStoredProgress(playerProgress.current) : undefined;
    const { text, markSaved } = await backupOf(venue.eventId, { progress });
    return { file: admin.file(text, 'backup', 'json'), delivered: markSaved };
  }

  async function spreadsheet(): Promise<PreparedFile> {
    const details = isPrivate ? await readDetails() : undefined;
    const sheet = {
      timeZone: venue.calendar.timeZone,
      separator,
      deviceName: admin.deviceName,
      details
    };
    return {
      file: admin.file(writeCsv(await readEventRuns(venue.eventId), sheet), marked('runs'), 'csv')
    };
  }
</script>

<section class="panel card">
  <h2>Export</h2>
  <p class="soft">
    A backup holds all that this device knows of the event, and its own progress. Importing it on
    another device is a hand-over that needs no camera. A spreadsheet cannot be imported.
  </p>
  <Toggle
    label="Organiser’s export"
    help="Adds contact details and age groups to the spreadsheet, and marks it as private. A backup holds them only encrypted."
    checked={isPrivate}
    onchange={(on) => (isPrivate = on)}
  />
  {#key `${isPrivate}${separator}`}
    <div class="row">
      <ExportButton label="Export backup" prepare={backup} primary />
      <ExportButton label="Export spreadsheet" prepare={spreadsheet} />
    </div>
  {/key}
  <Choice
    legend="How does your Excel write one and a half?"
    options={{ ',': '1.5', ';': '1,5' }}
    value={separator}
    onchange={(chosen) => (separator = chosen)}
  />
</section>
