<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    title: string;
    action: string;
    onyes: () => void;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, onyes, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  <div class="row">
    <button class="button grow" onclick={onclose}>Cancel</button>
    <button class="button primary grow" onclick={onyes}>{action}</button>
  </div>
</Dialog>
