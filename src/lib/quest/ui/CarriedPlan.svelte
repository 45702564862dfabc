<script lang="ts">
  import { shortEuros } from '$lib/core/euros';
  import ConfirmDialog from './money/ConfirmDialog.svelte';
  import { useQuest } from './quest.svelte';

  let { monthly, onclose }: { monthly: number; onclose: () => void } = $props();

  const quest = useQuest();

  async function adopt(): Promise<void> {
    quest.updateProfile({ plan: { ...quest.profile.plan, monthly } });
    onclose();
  }
</script>

<ConfirmDialog title="Change your plan?" action="Use {shortEuros(monthly)}" onyes={adopt} {onclose}>
  Your plan is {shortEuros(quest.profile.plan.monthly)} a month, and the demo life saved
  {shortEuros(monthly)} on average. This changes only the forecast, and moves no money.
</ConfirmDialog>
