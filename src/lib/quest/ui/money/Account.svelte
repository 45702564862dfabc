<script lang="ts">
  import { DEMO_SPARE } from '$lib/quest/bank/demo-bank';
  import { euros, shortEuros } from '$lib/quest/bank/euros';
  import { OwnSavings } from '$lib/quest/bank/own-savings';
  import { BANK_NAMES } from '$lib/quest/text';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import ThingIcon from '$lib/quest/ui/ThingIcon.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import AmountDialog from './AmountDialog.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import Pledges from './Pledges.svelte';

  const quest = useQuest();
  const { bank } = quest;
  const own = bank instanceof OwnSavings ? bank : null;
  const { saved, current, pledged } = $derived(quest.book.accounts);
  const deals: Record<string, (cents: number) => Promise<void>> = {
    'Put aside': (cents) => (own ? own.log(cents) : bank.transfer(cents)),
    'Take out': (cents) => bank.transfer(-cents),
    ...(own && { 'Set balance': (cents: number) => own.setBalance(cents) })
  };
  let asking = $state('');
  let file = $state.raw<File | null>(null);
</script>

<section class="card" aria-label="Accounts">
  <h2>{BANK_NAMES[bank.id]}</h2>
  <div class="buttons">
    <p class="row">
      <ThingIcon thing="pig" /><span>
        <span class="label">Savings account</span> <b>{euros(saved)}</b>
      </span>
    </p>
    {#if !own}
      <p class="row">
        <ThingIcon thing="wallet" /><span>
          <span class="label">Current account</span> <b>{euros(current)}</b>
        </span>
      </p>
    {/if}
  </div>
  {#if own}<Pledges />{:else}
    <small>
      Pretend money. Each skipped month saves your monthly amount, pays interest, and leaves {shortEuros(
        DEMO_SPARE
      )} spare.
    </small>
  {/if}
  <div class="buttons">
    {#each Object.keys(deals) as name (name)}
      <button class="button" onclick={() => (asking = name)}>{name}</button>
    {/each}
    {#if own}<FilePicker label="Import statement" onpick={(picked) => (file = picked)} />{/if}
  </div>
  {#if own && pledged > 0}
    <div class="row">
      <small class="grow">Are your pledges already in this balance, or given up?</small>
      <button
        class="button clear"
        onclick={() => quest.tap('clear', () => own.settlePledges('cleared'))}
      >
        Clear them
      </button>
    </div>
  {/if}
</section>
{#if asking}
  <AmountDialog title={asking} action="Save" deal={deals[asking]} onclose={() => (asking = '')} />
{/if}
{#if file && own}<ImportDialog {file} bank={own} onclose={() => (file = null)} />{/if}

<style>
  .clear {
    flex: none;
  }
  b {
    display: block;
    font-size: 1.4rem;
  }
</style>
