<script lang="ts">
  import { signedEuros } from '$lib/quest/bank/euros';
  import { totalOf, undoable } from '$lib/quest/bank/ledger';
  import { shownDate } from '$lib/quest/bank/statement/dates';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import { describe, titleOf } from './describe';
  import PaymentRows from './PaymentRows.svelte';

  const [FIRST, MORE] = [5, 50];
  const quest = useQuest();
  const { ledger, accounts } = $derived(quest.book);
  const canUndo = $derived(undoable(accounts));
  const undone = $derived(new Set(ledger.map(({ undoes }) => undoes)));
  let count = $state(FIRST);
  const places = $derived(
    Array.from({ length: Math.min(count, ledger.length) }, (_, back) => ledger.length - 1 - back)
  );
</script>

<section class="card">
  <h2>Ledger</h2>
  <ol aria-label="Ledger">
    {#each places as place (place)}
      {const entry = $derived(ledger[place])}
      {const change = $derived(totalOf(entry))}
      <li>
        <div class="row">
          <p class="grow">
            <svelte:element this={undone.has(place) ? 's' : 'span'}>
              {titleOf(entry, ledger)}
            </svelte:element>
            <small>{shownDate(entry.date)}</small>
          </p>
          {#if change}<b class={{ gain: change > 0 }}>{signedEuros(change)}</b>{/if}
          {#if canUndo.has(place)}
            <button
              class="button"
              aria-label="Undo {describe(entry, ledger)}"
              onclick={() => quest.undo(place)}
            >
              Undo
            </button>
          {/if}
        </div>
        {#if entry.payments}
          <details>
            <summary>Its payments</summary><PaymentRows payments={entry.payments} first={12} />
          </details>
        {/if}
      </li>
    {/each}
  </ol>
  {#if ledger.length === 0}<p class="soft">
      Nothing yet. Put something aside, or import a statement.
    </p>{/if}
  {#if ledger.length > count}<button class="button" onclick={() => (count += MORE)}>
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
  li button {
    flex: none;
    padding: 0 0.5rem;
  }
  .gain {
    color: var(--gain);
  }
</style>
