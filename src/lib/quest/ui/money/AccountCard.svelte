<script lang="ts">
  import { euros } from '$lib/core/euros';
  import { OwnSavings } from '$lib/quest/bank/own-savings';
  import { BANK_NAMES } from '$lib/quest/text';
  import NotLoaded from '$lib/quest/ui/NotLoaded.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import AmountDialog from './AmountDialog.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import LogDialog from './LogDialog.svelte';
  import Pledges from './Pledges.svelte';

  const SIGNS: Record<string, number> = { 'Put aside': 1, 'Take out': -1 };
  const quest = useQuest();
  const { bank } = quest;
  const own = bank instanceof OwnSavings ? bank : null;
  const { saved, current, pledged } = $derived(quest.ledger.accounts);
  const actions: Record<string, (cents: number) => Promise<void>> = {
    'Put aside': (cents) => bank.transfer(cents),
    'Take out': (cents) => bank.transfer(-cents),
    ...(own && { 'Set balance': (cents: number) => own.setBalance(cents) })
  };
  let openAction = $state('');
  let file = $state.raw<File | null>(null);
</script>

<section class="card" aria-label="Accounts">
  <h2>{BANK_NAMES[bank.id]}</h2>
  <div class="buttons">
    <p class="row">
      <QuestIcon icon="pig" /><span>
        <span class="label">{own ? 'Savings account' : 'All savings'}</span> <b>{euros(saved)}</b>
      </span>
    </p>
    {#if !own}
      <p class="row">
        <QuestIcon icon="wallet" /><span>
          <span class="label">Current account</span> <b>{euros(current)}</b>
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
    {#each Object.keys(actions) as name (name)}
      <button class="button" onclick={() => (openAction = name)}>{name}</button>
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
{#if own && openAction in SIGNS}
  <LogDialog
    title={openAction}
    sign={SIGNS[openAction]}
    bank={own}
    onclose={() => (openAction = '')}
  />
{:else if openAction}
  <AmountDialog
    title={openAction}
    action="Confirm"
    write={actions[openAction]}
    onclose={() => (openAction = '')}
  />
{/if}
{#if file}<ImportDialog {file} onclose={() => (file = null)} />{/if}

<style>
  .clear {
    flex: none;
  }
  b {
    display: block;
    font-size: 1.4rem;
  }
</style>
