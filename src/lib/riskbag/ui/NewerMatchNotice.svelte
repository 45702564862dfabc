<script lang="ts">
  import { resolve } from '$app/paths';
  import { problem } from '$lib/core/errors/error';
  import { venue } from '$lib/event/venue.svelte';
  import { explain } from '$lib/riskbag/ui/explain';
  import AbandonButton from './AbandonButton.svelte';

  let { onabandon }: { onabandon: () => void } = $props();
</script>

<div class="screen">
  <div class="page stack">
    <h1 class="neon">Risk Bag</h1>
    <p role="alert">{explain(problem('match.tooNew'))}</p>
    <a class="button go" href={resolve('/')}>Back to {venue.title}</a>
    <AbandonButton {onabandon} />
  </div>
</div>
