<script lang="ts">
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { preferences } from '$lib/device/preferences';

  const muted = $derived(preferences.current.muted);
</script>

<button
  class="button icon"
  aria-label="Mute"
  aria-pressed={muted}
  onclick={() => preferences.update({ muted: !muted })}
>
  {#if muted}<VolumeX />{:else}<Volume2 />{/if}
</button>
