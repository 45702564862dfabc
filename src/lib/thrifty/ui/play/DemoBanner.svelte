<script lang="ts">
  import { lastInput } from '$lib/device/last-input.svelte';
</script>

<!-- DemoExit answers a press on it, as it does any other input. -->
<p class="button go demo-banner">
  <span class="label">Demo</span>
  {lastInput.kind === 'touch' ? 'Tap to play' : 'Press to play'}
</p>

<style>
  p {
    flex-direction: column;
    gap: 0;
    padding: 0 0.6em 0.15em;
    flex: 0 1 auto;
    line-height: 1.1;
    animation: throb 0.8s infinite alternate;
  }
  .label {
    color: inherit;
  }
  @media (min-aspect-ratio: 6/5) {
    p {
      flex-direction: row;
      gap: 0.6em;
      font-size: 1.4rem;
    }
  }
</style>
