<script lang="ts">
  import { persistence } from '$lib/device/persistence.svelte';
  import { shareFile } from '$lib/device/share-file';
  import type { BankId } from '$lib/quest/bank/bank';
  import { writeBackup } from '$lib/quest/store/backup';
  import type { SavedQuest } from '$lib/quest/store/profile';
  import { today } from '$lib/quest/store/stored-book.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Confirm from './Confirm.svelte';
  import Restore from './Restore.svelte';

  interface Props {
    isKept: boolean;
    onopen: (bank: BankId) => unknown;
    onreplace: (bank: BankId, saved: SavedQuest | null) => Promise<void>;
  }

  let { isKept, onopen, onreplace }: Props = $props();

  const quest = useQuest();
  let isErasing = $state(false);

  async function backUp(): Promise<void> {
    const text = writeBackup({ profile: quest.profile, ledger: quest.book.ledger });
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
      It is on this device only, and is never sent anywhere.
      {persistence.granted
        ? 'The browser has promised to keep it, but back it up now and then.'
        : 'The browser may clear it after a week unused, so install the app and make backups.'}
    </small>
    <button class="button primary" onclick={backUp}>Save a backup</button>
    <Restore replaces={quest.book.accounts.total} onrestore={(saved) => onreplace('own', saved)} />
    <button class="button" onclick={() => onopen('demo')}>Switch to the demo bank</button>
    <button class="button" onclick={() => (isErasing = true)}>Erase my savings data</button>
  {:else}
    <h2>{isKept ? 'Play it for real' : 'Just a demo'}</h2>
    <small>
      {isKept
        ? 'Your own savings get their own hero and ledger. Demo money never counts there.'
        : 'Nothing is kept here. On your own phone, the quest can follow your real savings.'}
    </small>
    {#if isKept}<button class="button primary" onclick={() => onopen('own')}>
        Switch to my savings
      </button>{/if}
    <button class="button" onclick={() => (isErasing = true)}>Start the demo again</button>
  {/if}
</section>
{#if isErasing}
  <Confirm
    title={quest.bank.id === 'own' ? 'Erase your savings data?' : 'Start the demo again?'}
    action="Erase"
    onyes={() => onreplace(quest.bank.id, null)}
    onclose={() => (isErasing = false)}
  >
    This removes the ledger and the hero from this device, for good.
  </Confirm>
{/if}
