<script lang="ts">
  import { euros } from '$lib/quest/bank/euros';
  import { OwnSavings } from '$lib/quest/bank/own-savings';
  import { useQuest } from '$lib/quest/ui/quest.svelte';

  const quest = useQuest();
  const { bank } = quest;
  const { pledged } = $derived(quest.book.accounts);
</script>

{#if bank instanceof OwnSavings && pledged > 0}
  <div class="row">
    <small class="grow">
      <b>{euros(pledged)}</b> pledged, not yet moved. Transfer it at your bank.
    </small>
    <button
      class="button primary"
      onclick={() => quest.tap('moved', () => bank.settlePledges('moved'))}
    >
      I moved it
    </button>
  </div>
{:else}
  <small>The app moves no money. A save in the game is a pledge, for you to transfer.</small>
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
