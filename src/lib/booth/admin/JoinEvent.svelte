<script lang="ts">
  import CodeExchange from '$lib/booth/hand-over/CodeExchange.svelte';
  import ImportControls from './ImportControls.svelte';

  let isScanning = $state(false);
</script>

<section class="panel card">
  <h2>Join an event</h2>
  <p class="soft">
    On the device that has the event, choose Show join code or Export event pack. After scanning,
    hold the two devices face to face, so that this one checks in.
  </p>
  <button class="button primary" onclick={() => (isScanning = true)}>Scan join code</button>
  <ImportControls label="Open event pack" join />
</section>

{#if isScanning}<CodeExchange
    title="Join an event"
    join
    onclose={() => (isScanning = false)}
  />{/if}
