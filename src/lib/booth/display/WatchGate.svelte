<!-- Joins the event that a watch link names. Nobody is there to press anything, so it keeps trying. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { page } from '$app/state';
  import { explain } from '$lib/core/errors/explain';
  import { joinAsViewer, needsJoining, watchLinkIn } from './watch-link';

  let { children }: { children: Snippet } = $props();

  const RETRY_MS = 5000;

  const link = $derived(watchLinkIn(page.url.hash));
  const isJoining = $derived(!!link && needsJoining(link));
  let problem = $state('');

  $effect(() => {
    if (!link || !isJoining) return;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;
    const join = (): void =>
      void joinAsViewer(link).catch((error) => {
        problem = explain(error);
        if (isCurrent) retry = setTimeout(join, RETRY_MS);
      });
    untrack(join);
    return () => {
      isCurrent = false;
      clearTimeout(retry);
    };
  });
</script>

{#if isJoining}
  <div class="screen" role="status">
    <h1>Connecting to the event…</h1>
    <p class="problem">{problem}</p>
  </div>
{:else}
  {@render children()}
{/if}

<style>
  .screen {
    display: grid;
    place-content: center;
    gap: 1rem;
    padding: 2rem;
    text-align: center;
  }
</style>
