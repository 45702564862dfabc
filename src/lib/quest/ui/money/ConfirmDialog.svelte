<script lang="ts">
  import type { Snippet } from 'svelte';
  import { explainFailure } from '$lib/quest/ui/explain-failure';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    title: string;
    action: string;
    onyes: () => Promise<void>;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, onyes, onclose, children }: Props = $props();
  let problem = $state('');
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="buttons">
    <button class="button" onclick={onclose}>Cancel</button>
    <button
      class="button primary"
      onclick={() => onyes().catch((error) => (problem = explainFailure(error)))}
    >
      {action}
    </button>
  </div>
</Dialog>
