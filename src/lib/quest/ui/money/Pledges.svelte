<script lang="ts">
  import { money } from '$lib/core/money';
  import { OwnSavings } from '$lib/quest/bank/own-savings';
  import { centsOf, pledgesInDoubt, recordOf } from '$lib/quest/bank/record';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import InclusionDialog from './InclusionDialog.svelte';

  const quest = useQuest();
  const { bank } = quest;
  const { pledged, total } = $derived(quest.ledger.accounts);
  const record = $derived(recordOf(quest.ledger.accounts));
  const inDoubt = $derived(pledgesInDoubt(record));
  let isAsking = $state(false);

  function move(own: OwnSavings): void {
    if (inDoubt.length > 0) isAsking = true;
    else quest.transactOrNotify('moved', () => own.movePledges());
  }
</script>

{#if bank instanceof OwnSavings && pledged > 0}
  <div class="row">
    <small class="grow">
      You pledged <b>{money(pledged)}</b>. Transfer it to your savings at your bank.
    </small>
    <button class="button primary" onclick={() => move(bank)}> I moved it </button>
  </div>
{:else}
  <small>
    A save here is a pledge: you promise to transfer the money yourself. The app moves no money.
  </small>
{/if}
{#if isAsking && bank instanceof OwnSavings && record.balance}
  <InclusionDialog
    title="I moved it"
    balance={record.balance}
    questions={inDoubt.map((amount) => ({ amount }))}
    savedAfter={(answers) => total - centsOf(inDoubt.filter(({ index }) => answers[index]))}
    write={(answers) => bank.movePledges(answers)}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  b {
    color: var(--text);
    font-size: 1rem;
  }
  button {
    flex: none;
    max-width: 100%;
  }
</style>
