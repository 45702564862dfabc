<script lang="ts">
  import Receiver from './Receiver.svelte';
</script>

<section class="panel card">
  <h2>Join an event</h2>
  <p class="soft">On the device that has the event, choose Show join code or Export event pack.</p>
  <Receiver scanLabel="Scan join code" fileLabel="Open event pack" join />
</section>
