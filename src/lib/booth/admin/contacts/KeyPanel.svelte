<script lang="ts">
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { lock } from '$lib/booth/kiosk/lock.svelte';
  import { fail } from '$lib/core/errors/error';
  import { checkSize, MAX_KEY_FILE_BYTES } from '$lib/core/stored-file';
  import { hub } from '$lib/net/hub.svelte';
  import { holdsKey, makeKey, takeKeyFile } from '$lib/thrifty/contacts/keys';
  import { keyCode } from '$lib/thrifty/contacts/key-pair';
  import { isLead } from '$lib/thrifty/record/device-log';
  import { appoint } from '$lib/thrifty/record/lead-actions';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import type { StoredLog } from '$lib/thrifty/runs/database';
  import { inRecord } from '$lib/thrifty/runs/record';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import SaveKey from './SaveKey.svelte';

  let { log }: { log: StoredLog } = $props();

  const admin = useAdmin();

  async function recover(file: File): Promise<void> {
    if (!lock.hasPin) fail('key.needsPin');
    checkSize(file.size, MAX_KEY_FILE_BYTES);
    const text = await file.text();
    await inRecord(async ({ state }) => {
      takeKeyFile(state, text);
      state.savedKey = state.ownKeys?.at(-1)?.publicKey;
    });
    await record.refresh();
    // A hub lets a paired device take the lead only from itself.
    if (isLead(log) || hub.role === 'device') return;
    admin.confirmation = {
      title: 'Make this the lead device too?',
      text: 'The key is now on this device. If the lead device is lost, take over from it, so that you can close the prizes here. Import its latest backup first, if you have one.',
      action: 'Make it the lead',
      proceed: () => admin.change((current) => appoint(current))
    };
  }

  function askToReplace(): void {
    admin.confirmation = {
      title: 'Make a new key?',
      text: 'A new key opens only the contacts that are taken from now on. After the next hand-over, accept it in the admin of each other device.',
      warnings: ['Only the old key’s recovery file can open the contacts that were taken so far.'],
      action: 'Make a new key',
      proceed: () => admin.change(makeKey)
    };
  }
</script>

<section class="panel card">
  <h3>The key to the contacts</h3>
  {#if holdsKey(log)}
    <p>
      This device can read the contacts. If it is lost, only the recovery file can unlock them. Keep
      that file away from this device and from your backups, such as in a password manager.
    </p>
    {#if log.savedKey === log.trustedKey}<p role="status">The recovery file has been saved.</p>{/if}
  {:else if log.trustedKey}
    <p>
      This device encrypts contacts, and cannot read them. If the organiser’s device is lost, open
      its recovery file here.
    </p>
  {:else}
    <p>This device has no key for this event yet. The lead device makes it.</p>
  {/if}
  {#if log.trustedKey}
    <p class="soft">Every device should show this key code: <b>{keyCode(log.trustedKey)}</b></p>
  {/if}
  <div class="row">
    {#if holdsKey(log)}<SaveKey {log} />{/if}
    <FilePicker label="Use a recovery file" onpick={(file) => admin.attempt(() => recover(file))} />
    {#if log.trustedKey && !holdsKey(log) && isLead(log)}
      <button class="button" onclick={askToReplace}>Make a new key</button>
    {/if}
  </div>
</section>
