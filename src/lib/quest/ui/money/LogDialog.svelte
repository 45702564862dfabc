<script lang="ts">
  import { signedMoney } from '$lib/core/money';
  import type { Payment } from '$lib/quest/bank/ledger';
  import { paymentLike, type OwnSavings } from '$lib/quest/bank/own-savings';
  import { today } from '$lib/quest/store/stored-ledger.svelte';
  import { formatDate } from '$lib/quest/text';
  import { explainFailure } from '$lib/quest/ui/explain-failure';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import AmountForm from './AmountForm.svelte';

  interface Props {
    title: string;
    sign: number;
    bank: OwnSavings;
    onclose: () => void;
  }

  let { title, sign, bank, onclose }: Props = $props();

  const quest = useQuest();
  let similar = $state.raw<Payment>();
  let problem = $state('');

  const log = (cents: number): Promise<void> =>
    quest.transact(`log:${cents}`, () => bank.log(cents)).then(onclose);

  async function logOrAsk(cents: number): Promise<void> {
    similar = paymentLike(quest.ledger.accounts, cents, today());
    if (!similar) await log(cents);
  }

  function leaveOut(): void {
    quest.notice = { text: 'That payment is already counted, so nothing was added.' };
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <div oninput={() => (similar = undefined)}>
    <AmountForm
      label="Amount"
      action="Confirm"
      isFocused
      onamount={(cents) => logOrAsk(sign * cents)}
    />
  </div>
  {#if similar}
    {const { cents, date } = $derived(similar)}
    <p role="alert">
      Your statement already shows <b>{signedMoney(cents)}</b> on {formatDate(date)}. Is this the
      same money?
    </p>
    <div class="buttons">
      <button class="button primary" onclick={leaveOut}>Yes, the same</button>
      <button
        class="button primary"
        onclick={() => log(cents).catch((error) => (problem = explainFailure(error)))}
      >
        No, add it
      </button>
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {:else}
    <small>Log only money that your balance does not include yet. The app moves no money.</small>
  {/if}
</Dialog>

<style>
  b {
    white-space: nowrap;
  }
</style>
