<script lang="ts">
  import { problem } from '$lib/core/errors/error';
  import { explain } from '$lib/quest/ui/explain';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { file, onclose }: { file: File; onclose: () => void } = $props();
</script>

<Dialog title="Import statement" {onclose}>
  <!-- It is loaded only now, because most players never import a statement. -->
  {#await import('./ImportSteps.svelte')}
    <p role="status">Reading…</p>
  {:then { default: ImportSteps }}
    <ImportSteps {file} ondone={onclose} />
  {:catch}
    <p class="problem" role="alert">{explain(problem('statement.readerNotLoaded'))}</p>
  {/await}
</Dialog>
