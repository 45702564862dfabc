<script lang="ts">
  import { shortMoney } from '$lib/core/money';
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';
  import { useQuest } from './quest.svelte';

  let { monthly, onclose }: { monthly: number; onclose: () => void } = $props();

  const quest = useQuest();

  function adopt(): void {
    quest.updateProfile({ plan: { ...quest.profile.plan, monthly } });
    onclose();
  }
</script>

<ConfirmDialog title="Change your plan?" action="Use {shortMoney(monthly)}" onyes={adopt} {onclose}>
  Your plan is {shortMoney(quest.profile.plan.monthly)} a month, and the demo life saved
  {shortMoney(monthly)} on average. This changes only the forecast, and moves no money.
</ConfirmDialog>
