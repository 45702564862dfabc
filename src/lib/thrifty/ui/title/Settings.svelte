<script lang="ts">
  import { persistence } from '$lib/device/persistence.svelte';
  import { preferences } from '$lib/device/preferences';
  import { THEMES } from '$lib/event/themes';
  import { venue } from '$lib/event/venue.svelte';
  import TouchChoice from '$lib/thrifty/ui/play/TouchChoice.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';

  let { onclose }: { onclose: () => void } = $props();

  void persistence.check();
</script>

<Dialog title="Settings" {onclose}>
  <TouchChoice />
  <Choice
    legend="Theme"
    options={{ cloud: THEMES.cloud.name, neutral: THEMES.neutral.name }}
    value={venue.settings.current.theme}
    onchange={(theme) => venue.settings.update({ theme })}
  />
  <div>
    <Toggle
      label="Sound"
      checked={!preferences.current.muted}
      onchange={(on) => preferences.update({ muted: !on })}
    />
    <Toggle
      label="Shared at a booth"
      help="Forgets each name, and asks before two players share one."
      checked={venue.isBooth}
      onchange={(isBooth) => venue.settings.update({ isBooth })}
    />
  </div>
  <p class="soft">
    Scores stay on this device.
    {persistence.granted
      ? 'The browser has promised to keep them.'
      : 'The browser may clear them when space is short or after a week unused. Installing the app protects them.'}
  </p>
</Dialog>
