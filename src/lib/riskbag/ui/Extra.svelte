<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { extras, type Screens } from './extras.svelte';

  /** Drawn once the extra screens have been downloaded. */
  let { children }: { children: Snippet<[Screens]> } = $props();

  onMount(() => void extras.load());
</script>

{#if extras.screens}{@render children(extras.screens)}
{:else if extras.hasFailed}
  <p class="problem" role="alert">This could not be loaded. Reload to try again.</p>
{/if}
