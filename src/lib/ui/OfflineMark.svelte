<script lang="ts" module>
  import { offline, type OfflineState } from '$lib/device/offline.svelte';

  export const offlineText = (state: OfflineState): string =>
    ({
      unknown: '',
      storing: 'Getting ready for offline…',
      ready: 'Ready offline',
      insecure: 'Installing needs HTTPS',
      incomplete: 'Not stored for offline play'
    })[state];
</script>

<script lang="ts">
  offline.checkFiles();
</script>

<p class={offline.state} role="status">{offlineText(offline.state)}</p>

<style>
  p {
    font-size: max(12px, 0.8rem);
    color: var(--soft);
  }
  .ready::before {
    content: '';
    display: inline-block;
    width: 0.4em;
    height: 0.8em;
    margin: 0 0.6em 0.1em 0.2em;
    border: solid var(--good);
    border-width: 0 0.18em 0.18em 0;
    transform: rotate(45deg);
  }
</style>
