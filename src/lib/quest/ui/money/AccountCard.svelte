<script lang="ts">
  import { money } from '$lib/core/money';
  import { OwnSavings } from '$lib/quest/bank/own-savings';
  import { bankNames } from '$lib/quest/text';
  import NotLoaded from '$lib/quest/ui/NotLoaded.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import AmountDialog from './AmountDialog.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import LogDialog from './LogDialog.svelte';
  import Pledges from './Pledges.svelte';

  interface Action {
    title: string;
    /** Which way it moves money, if it does. */
    sign?: number;
    write: (cents: number) => Promise<void>;
  }

  const quest = useQuest();
  const { bank } = quest;
  const own = bank instanceof OwnSavings ? bank : null;
  const { saved, current, pledged } = $derived(quest.ledger.accounts);
  const actions: Action[] = $derived([
    { title: 'Put aside', sign: 1, write: (cents) => bank.transfer(cents) },
    { title: 'Take out', sign: -1, write: (cents) => bank.transfer(-cents) },
    ...(own ? [{ title: 'Set balance', write: (cents: number) => own.setBalance(cents) }] : [])
  ]);
  let opened = $state.raw<Action>();
  let file = $state.raw<File | null>(null);
</script>

<section class="card" aria-label="Accounts">
  <h2>{bankNames()[bank.id]}</h2>
  <div class="buttons">
    <p class="row">
      <QuestIcon icon="pig" /><span>
        <span class="label">{own ? 'Savings account' : 'All savings'}</span> <b>{money(saved)}</b>
      </span>
    </p>
    {#if !own}
      <p class="row">
        <QuestIcon icon="wallet" /><span>
          <span class="label">Current account</span> <b>{money(current)}</b>
        </span>
      </p>
    {/if}
  </div>
  {#if own}{#await import('./BalanceSum.svelte') then { default: BalanceSum }}<BalanceSum
        bank={own}
      />{:catch}<NotLoaded />{/await}<Pledges />{:else}
    <small>
      This is pretend money. What you put aside goes into the emergency fund. What stays in the
      current account is spent on living by the end of the year.
    </small>
  {/if}
  <div class="buttons">
    {#each actions as action, at (at)}
      <button class="button" onclick={() => (opened = action)}>{action.title}</button>
    {/each}
    {#if own}<FilePicker label="Import statement" onpick={(picked) => (file = picked)} />{/if}
  </div>
  {#if own && pledged > 0}
    <div class="row">
      <small class="grow"> Clear your pledges if you will not transfer them. </small>
      <button
        class="button clear"
        onclick={() => quest.transactOrNotify('clear', () => own.clearPledges())}
      >
        Clear pledges
      </button>
    </div>
  {/if}
</section>
{#if own && opened?.sign}
  <LogDialog
    title={opened.title}
    sign={opened.sign}
    bank={own}
    onclose={() => (opened = undefined)}
  />
{:else if opened}
  <AmountDialog
    title={opened.title}
    action="Confirm"
    write={opened.write}
    onclose={() => (opened = undefined)}
  />
{/if}
{#if file}<ImportDialog {file} onclose={() => (file = null)} />{/if}

<style>
  .clear {
    flex: none;
    max-width: 100%;
  }
  b {
    display: block;
    font-size: 1.4rem;
  }
</style>
