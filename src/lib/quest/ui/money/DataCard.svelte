<script lang="ts">
  import { persistence } from '$lib/device/persistence.svelte';
  import { shareFile } from '$lib/device/share-file';
  import type { BankId } from '$lib/quest/bank/bank';
  import { writeBackup } from '$lib/quest/store/write-backup';
  import type { SavedQuest } from '$lib/quest/store/profile';
  import { today } from '$lib/quest/store/stored-ledger.svelte';
  import { explainFailure } from '$lib/quest/ui/explain-failure';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';
  import RestoreBackup from './RestoreBackup.svelte';

  interface Props {
    isStored: boolean;
    onopen: (bank: BankId) => unknown;
    onreplace: (bank: BankId, saved: SavedQuest | null, notice?: string) => Promise<void>;
  }

  let { isStored, onopen, onreplace }: Props = $props();

  const quest = useQuest();
  let isErasing = $state(false);

  async function backUp(): Promise<void> {
    const text = writeBackup({ profile: quest.profile, ledger: quest.ledger.entries });
    const file = new File([text], `thrifty-savings-${today()}.json`, { type: 'application/json' });
    quest.notice = (await shareFile(file))
      ? { text: 'Backup made. Keep it private: it shows your savings.' }
      : { text: 'No backup was made, because sharing was cancelled.', isProblem: true };
  }

  void persistence.check();
</script>

<section class="card">
  {#if quest.bank.id === 'own'}
    <h2>Your data</h2>
    <small>
      <span>Your savings data stays on this device, and is never sent anywhere.</span>
      {persistence.granted
        ? 'Your browser has agreed to keep it. Make a backup now and then anyway.'
        : 'Your browser may delete it if you stay away for a week. To be safe, install the app and make backups.'}
    </small>
    <button class="button primary" onclick={backUp}>Make a backup</button>
    <RestoreBackup
      replaces={quest.ledger.accounts.total}
      onrestore={(saved, notice) => onreplace('own', saved, notice)}
    />
    <button class="button" onclick={() => onopen('demo')}>Switch to the demo bank</button>
    <button class="button" onclick={() => (isErasing = true)}>Erase my savings data</button>
  {:else}
    <h2>{isStored ? 'Play it for real' : 'Just a demo'}</h2>
    <small>
      {isStored
        ? 'Your own savings get their own hero and ledger. Demo money never counts there.'
        : 'Nothing is kept here. On your own phone, the quest can follow your real savings.'}
    </small>
    {#if isStored}<button class="button primary" onclick={() => onopen('own')}>
        Switch to my savings
      </button>{/if}
    <button class="button" onclick={() => (isErasing = true)}>Start the demo again</button>
  {/if}
</section>
{#if isErasing}
  <ConfirmDialog
    title={quest.bank.id === 'own' ? 'Erase your savings data?' : 'Start the demo again?'}
    action="Erase"
    explain={explainFailure}
    onyes={() => onreplace(quest.bank.id, null)}
    onclose={() => (isErasing = false)}
  >
    This removes the ledger and the hero from this device. You cannot undo it.
  </ConfirmDialog>
{/if}
