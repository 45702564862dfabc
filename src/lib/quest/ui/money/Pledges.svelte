<script lang="ts">
  import { euros } from '$lib/core/euros';
  import { OwnSavings } from '$lib/quest/bank/own-savings';
  import { useQuest } from '$lib/quest/ui/quest.svelte';

  const quest = useQuest();
  const { bank } = quest;
  const { pledged } = $derived(quest.ledger.accounts);
</script>

{#if bank instanceof OwnSavings && pledged > 0}
  <div class="row">
    <small class="grow">
      You pledged <b>{euros(pledged)}</b>. Transfer it to your savings at your bank.
    </small>
    <button
      class="button primary"
      onclick={() => quest.transactOrNotify('moved', () => bank.settlePledges('moved'))}
    >
      I moved it
    </button>
  </div>
{:else}
  <small>
    A save here is a pledge: you promise to transfer the money yourself. The app moves no money.
  </small>
{/if}

<style>
  b {
    color: var(--text);
    font-size: 1rem;
  }
  button {
    flex: none;
  }
</style>
