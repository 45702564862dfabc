<script lang="ts">
  import { preferences } from '$lib/device/preferences';
  import Toggle from '$lib/ui/Toggle.svelte';
</script>

<Toggle
  label="Sound"
  checked={!preferences.current.muted}
  onchange={(on) => preferences.update({ muted: !on })}
/>
