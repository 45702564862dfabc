<script lang="ts">
  import { preferences } from '$lib/device/preferences';
  import Icon from './Icon.svelte';
  import { MUTED, SOUND } from './icons';

  const muted = $derived(preferences.current.muted);
</script>

<button
  class="button icon"
  aria-label="Mute"
  aria-pressed={muted}
  onclick={() => preferences.update({ muted: !muted })}
>
  <Icon d={muted ? MUTED : SOUND} />
</button>
