<script lang="ts">
  import HandIn from '$lib/thrifty/ui/share/HandIn.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Hand in a run" {onclose}><HandIn facesUser /></Dialog>
