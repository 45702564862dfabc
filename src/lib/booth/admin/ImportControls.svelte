<script lang="ts">
  import { Importer } from '$lib/booth/backup/importer.svelte';
  import ImportStatus from '$lib/booth/backup/ImportStatus.svelte';
  import Scanner from '$lib/ui/codes/Scanner.svelte';
  import PinForm from './PinForm.svelte';
  import { useAdmin } from './state.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';

  /** `join` switches this device to the event that arrives. */
  let {
    fileLabel,
    scanLabel,
    join = false
  }: { fileLabel: string; scanLabel: string; join?: boolean } = $props();

  const admin = useAdmin();
  const importer = new Importer();
  let isScanning = $state(false);
  /** A file that needs a PIN. It stays set afterwards, so that the recovery code stays in view. */
  let fileNeedingPin = $state.raw<Blob | null>(null);

  async function receive(file: Blob): Promise<void> {
    isScanning = false;
    await importer.start(file, join);
    if (importer.failure?.cause.code === 'import.needsPin') fileNeedingPin = file;
    admin.refresh();
  }

  function scan(): void {
    importer.stop();
    isScanning = true;
  }
</script>

{#if isScanning}
  <Scanner
    otherwise="You can also use a file."
    onread={(text) => receive(new Blob([text]))}
    onclose={() => (isScanning = false)}
  />
{:else if !importer.progress}
  <div class="row">
    <button class="button primary" onclick={scan}>{scanLabel}</button>
    <FilePicker label={fileLabel} onpick={receive} />
  </div>
{/if}
<ImportStatus {importer} />
{#if fileNeedingPin}<PinForm onset={() => fileNeedingPin && receive(fileNeedingPin)} />{/if}
