<!-- Tells the lead that a closed prize needs another look, in whichever section the news arrives. -->
<script lang="ts">
  import { doubtsAbout } from '$lib/booth/prizes/doubts';
  import { isLead } from '$lib/thrifty/record/device-log';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import { useAdmin } from './state.svelte';

  let { onopen }: { onopen: () => void } = $props();

  const admin = useAdmin();
  const note = $derived.by(() => {
    const [log, runs] = [record.state, admin.runs.all];
    if (!log || !runs || !isLead(log)) return '';
    return doubtsAbout(log, runs)[0]?.text ?? '';
  });
</script>

{#if note}
  <p class="warning row" role="alert">
    <span class="grow">{note}</span>
    <button class="button" onclick={onopen}>Go to the prize</button>
  </p>
{/if}
