<script lang="ts">
  import { checkSize } from '$lib/core/stored-file';
  import { euros } from '$lib/quest/bank/euros';
  import { accountsOf } from '$lib/quest/bank/ledger';
  import { shownDate } from '$lib/quest/bank/statement/dates';
  import { readBackup } from '$lib/quest/store/backup';
  import type { SavedQuest } from '$lib/quest/store/profile';
  import { problemOf } from '$lib/quest/ui/problem';
  import { newId } from '$lib/device/identity';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import Confirm from './Confirm.svelte';

  /** `replaces` is the total of the quest that is here now. */
  let {
    replaces,
    onrestore
  }: { replaces?: number; onrestore: (saved: SavedQuest) => Promise<void> } = $props();

  let found = $state.raw<SavedQuest | null>(null);
  let problem = $state('');

  async function open(file: File): Promise<void> {
    problem = '';
    try {
      checkSize(file.size);
      const { profile, ledger } = readBackup(await file.text());
      found = { profile: { ...profile, id: newId() }, ledger };
    } catch (error) {
      problem = problemOf(error);
    }
  }
</script>

<FilePicker label="Restore a backup" onpick={open} />
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
{#if found}
  {const saved = $derived(found)}
  {const last = $derived(saved.ledger.at(-1))}
  <Confirm
    title="Restore this backup?"
    action="Restore"
    onyes={() => onrestore(saved)}
    onclose={() => (found = null)}
  >
    It holds {euros(accountsOf(saved.ledger).total)}{last ? `, as of ${shownDate(last.date)}` : ''}.
    {#if replaces !== undefined}It replaces the quest on this device, which holds {euros(
        replaces
      )}.{/if}
  </Confirm>
{/if}
