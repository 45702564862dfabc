<script lang="ts">
  import { money } from '$lib/core/money';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import AmountForm from './AmountForm.svelte';

  interface Props {
    title: string;
    action: string;
    write: (cents: number) => Promise<void>;
    onclose: () => void;
  }

  let { title, action, write, onclose }: Props = $props();

  const quest = useQuest();
  const { current, saved } = $derived(quest.ledger.accounts);
</script>

<Dialog {title} {onclose}>
  <AmountForm
    label="Amount"
    {action}
    isFocused
    onamount={(cents) => quest.transact(`${title} ${cents}`, () => write(cents)).then(onclose)}
  />
  <small>
    {quest.bank.id === 'demo'
      ? `You have ${money(current)} of pretend money in the current account, and ${money(saved)} saved.`
      : `Your record shows ${money(saved)} in the account. The app moves no money.`}
  </small>
</Dialog>
