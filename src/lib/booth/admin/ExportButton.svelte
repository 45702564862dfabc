<script lang="ts">
  import { fail } from '$lib/core/errors/error';
  import { canShare, shareFile } from '$lib/device/share-file';
  import { useAdmin } from './state.svelte';

  export interface PreparedFile {
    file: File;
    /** Called once the file has really been taken. */
    delivered?: () => unknown;
  }

  let {
    label,
    prepare,
    primary = false
  }: { label: string; prepare: () => Promise<PreparedFile>; primary?: boolean } = $props();

  const admin = useAdmin();
  let isBusy = $state(false);
  let ready = $state.raw<PreparedFile | null>(null);

  async function deliver({ file, delivered }: PreparedFile): Promise<void> {
    ready = null;
    if (!(await shareFile(file))) fail('export.cancelled');
    await delivered?.();
  }

  async function press(): Promise<void> {
    if (ready) return deliver(ready);
    isBusy = true;
    const prepared = await prepare().finally(() => (isBusy = false));
    // A share sheet opens only straight from a tap, so it takes a second one.
    if (canShare(prepared.file)) ready = prepared;
    else await deliver(prepared);
  }
</script>

<button
  class={['button', { primary, go: ready }]}
  aria-busy={isBusy}
  onclick={() => isBusy || admin.attempt(press)}
>
  {isBusy ? 'Preparing…' : ready ? 'Ready. Tap to save or share' : label}
</button>
