<script lang="ts">
  import { signedMoney } from '$lib/core/money';
  import { changeInTotal, undoable, undoneIndexes } from '$lib/quest/bank/ledger';
  import { formatDate } from '$lib/quest/text';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import { entryTitle, entryTitleWithAmount } from './entry-text';
  import PaymentRows from './PaymentRows.svelte';

  const SHOWN_AT_FIRST = 5;
  const SHOWN_PER_TAP = 50;
  const quest = useQuest();
  const { entries, accounts } = $derived(quest.ledger);
  const canUndo = $derived(undoable(accounts));
  const undone = $derived(undoneIndexes(entries));
  let count = $state(SHOWN_AT_FIRST);
  const indexes = $derived(
    Array.from({ length: Math.min(count, entries.length) }, (_, back) => entries.length - 1 - back)
  );
</script>

<section class="card">
  <h2>Ledger</h2>
  <ol aria-label="Ledger">
    {#each indexes as index (index)}
      {const entry = $derived(entries[index])}
      {const change = $derived(changeInTotal(entry))}
      <li>
        <div class="row">
          <p class="grow">
            <svelte:element this={undone.has(index) ? 's' : 'span'}>
              {entryTitle(entry, entries)}
            </svelte:element>
            <small>{formatDate(entry.date)}</small>
          </p>
          {#if change}<b class={{ gain: change > 0 }}>{signedMoney(change)}</b>{/if}
          {#if canUndo.has(index)}
            <button
              class="button"
              aria-label="Undo: {entryTitleWithAmount(entry, entries)}"
              onclick={() => quest.undo(index)}
            >
              Undo
            </button>
          {/if}
        </div>
        {#if entry.payments}
          <details>
            <summary>Show payments</summary><PaymentRows payments={entry.payments} first={12} />
          </details>
        {/if}
      </li>
    {/each}
  </ol>
  {#if entries.length === 0}<p class="soft">
      Nothing yet. Put something aside, or import a statement.
    </p>{/if}
  {#if entries.length > count}<button class="button" onclick={() => (count += SHOWN_PER_TAP)}>
      Show older entries
    </button>{/if}
</section>

<style>
  li {
    padding: 0.25rem 0;
    border-top: 1px solid var(--line);
    font-size: 0.9rem;
  }
  small {
    display: block;
  }
  b {
    flex: none;
    white-space: nowrap;
  }
  li button {
    flex: none;
    padding: 0 0.5rem;
  }
  .gain {
    color: var(--gain);
  }
</style>
