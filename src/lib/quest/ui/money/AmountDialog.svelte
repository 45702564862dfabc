<script lang="ts">
  import { euros } from '$lib/quest/bank/euros';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import AmountForm from './AmountForm.svelte';

  interface Props {
    title: string;
    action: string;
    deal: (cents: number) => Promise<void>;
    onclose: () => void;
  }

  let { title, action, deal, onclose }: Props = $props();

  const quest = useQuest();
  const { current, saved } = $derived(quest.book.accounts);
</script>

<Dialog {title} {onclose}>
  <AmountForm
    label="Amount"
    {action}
    isFocused
    onamount={(cents) => quest.deal(`${title} ${cents}`, () => deal(cents)).then(onclose)}
  />
  <small>
    {quest.bank.id === 'demo'
      ? `Pretend money: ${euros(current)} in the current account, and ${euros(saved)} saved.`
      : `Your record shows ${euros(saved)} in the account. The app moves no money.`}
  </small>
</Dialog>
