<script lang="ts">
  import { countOf } from '$lib/core/format';
  import type { CodeExchange } from './code-exchange.svelte';

  let { exchange }: { exchange: CodeExchange } = $props();

  const { heard, left } = $derived(exchange);
  const isDone = $derived(left?.toSend === 0 && left.toReceive === 0);
</script>

<p class={{ success: isDone }} role="status">
  {#if !heard || !left}
    Hold the two devices face to face, so that each camera sees the other’s codes.
  {:else if isDone}
    <strong>Done.</strong> This device and <bdi>{heard.name}</bdi> hold the same runs, settings and
    results. Received: {countOf(heard.runs, 'new run')}.
  {:else if left.toReceive === 0}
    Everything from <bdi>{heard.name}</bdi> is here. Received: {countOf(heard.runs, 'new run')}.
    Keep holding, so that it gets this device’s news too.
  {:else}
    Keep holding: more is coming from <bdi>{heard.name}</bdi>.
  {/if}
</p>
