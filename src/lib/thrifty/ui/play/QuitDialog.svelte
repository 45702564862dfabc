<script lang="ts">
  import ConfirmDialog from '$lib/ui/ConfirmDialog.svelte';

  let { onquit, onclose }: { onquit: () => void; onclose: () => void } = $props();
</script>

<ConfirmDialog title="Quit this game?" action="Quit" onyes={onquit} {onclose}>
  It gets no score, and you cannot resume it.
</ConfirmDialog>
