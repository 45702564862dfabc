<script lang="ts">
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';

  let { onabandon }: { onabandon: () => void } = $props();

  let isAsking = $state(false);
</script>

<button class="button" onclick={() => (isAsking = true)}>Abandon the match</button>
{#if isAsking}
  <ConfirmDialog
    title="Abandon this match?"
    action="Abandon"
    onyes={onabandon}
    onclose={() => (isAsking = false)}
  >
    It ends for everyone, and cannot be continued.
  </ConfirmDialog>
{/if}
