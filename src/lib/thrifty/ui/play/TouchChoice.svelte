<script lang="ts">
  import { preferences } from '$lib/device/preferences';
  import Choice from '$lib/ui/Choice.svelte';
</script>

<Choice
  legend="Touch and mouse"
  options={{ drag: 'Drag', hold: 'Hold a side' }}
  value={preferences.current.touch}
  onchange={(touch) => preferences.update({ touch })}
/>
