<script lang="ts">
  import { Importer } from '$lib/booth/backup/importer.svelte';
  import ImportStatus from '$lib/booth/backup/ImportStatus.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import PinForm from './PinForm.svelte';

  /** `join` switches this device to the event that arrives. */
  let { label, join = false }: { label: string; join?: boolean } = $props();

  const importer = new Importer();
  /** A file that needs a PIN. It stays set afterwards, so that the recovery code stays in view. */
  let fileNeedingPin = $state.raw<Blob | null>(null);

  async function receive(file: Blob): Promise<void> {
    await importer.start(file, { via: 'file', join });
    if (importer.failure?.cause.code === 'import.needsPin') fileNeedingPin = file;
  }
</script>

{#if !importer.progress}<FilePicker {label} onpick={receive} />{/if}
<ImportStatus {importer} />
{#if fileNeedingPin}<PinForm onset={() => fileNeedingPin && receive(fileNeedingPin)} />{/if}
