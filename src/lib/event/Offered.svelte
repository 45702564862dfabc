<script lang="ts">
  import type { Snippet } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';

  let { isOffered, children }: { isOffered: boolean; children: Snippet } = $props();

  $effect(() => void (isOffered || goto(resolve('/'), { replaceState: true })));
</script>

<!-- A page that this booth does not offer leads back to the title. -->
{#if isOffered}{@render children()}{/if}
