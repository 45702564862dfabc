<script lang="ts">
  import ImportControls from './ImportControls.svelte';
</script>

<section class="panel card">
  <h2>Join an event</h2>
  <p class="soft">On the device that has the event, choose Show join code or Export event pack.</p>
  <ImportControls scanLabel="Scan join code" fileLabel="Open event pack" join />
</section>
