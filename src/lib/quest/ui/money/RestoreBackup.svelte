<script lang="ts">
  import { fail } from '$lib/core/errors/error';
  import { money } from '$lib/core/money';
  import { checkSize, SAVINGS_FILE } from '$lib/core/stored-file';
  import { newId } from '$lib/device/identity';
  import { accountsOf } from '$lib/quest/bank/ledger';
  import { currencyOf, type SavedQuest } from '$lib/quest/store/profile';
  import { formatDate } from '$lib/quest/text';
  import { explainFailure } from '$lib/quest/ui/explain-failure';
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';

  /** `replaces` is the total of the quest that is here now. */
  let {
    replaces,
    onrestore
  }: { replaces?: number; onrestore: (saved: SavedQuest, notice: string) => Promise<void> } =
    $props();

  let found = $state.raw<SavedQuest | null>(null);
  let problem = $state('');

  async function open(file: File): Promise<void> {
    problem = '';
    try {
      checkSize(file.size, SAVINGS_FILE.bytes);
      const { readBackup } = await import('$lib/quest/store/backup').catch(() =>
        fail('quest.notLoaded')
      );
      const { profile, ledger } = readBackup(await file.text());
      found = { profile: { ...profile, id: newId() }, ledger };
    } catch (error) {
      problem = explainFailure(error);
    }
  }
</script>

<FilePicker label="Restore a backup" onpick={open} />
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
{#if found}
  {const saved = $derived(found)}
  {const last = $derived(saved.ledger.at(-1))}
  {const total = $derived(money(accountsOf(saved.ledger).total, currencyOf(saved.profile)))}
  <ConfirmDialog
    title="Restore this backup?"
    action="Restore"
    explain={explainFailure}
    onyes={() => onrestore(saved, `Backup restored. It holds ${total}.`)}
    onclose={() => (found = null)}
  >
    <span>The backup holds {total}.</span>
    {#if last}Its last entry is from {formatDate(last.date)}.{/if}
    {#if replaces !== undefined}It replaces the quest on this device, which holds {money(
        replaces
      )}.{/if}
  </ConfirmDialog>
{/if}
