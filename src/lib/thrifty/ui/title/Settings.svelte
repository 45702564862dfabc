<script lang="ts">
  import { asset } from '$app/paths';
  import { persistence } from '$lib/device/persistence.svelte';
  import { preferences } from '$lib/device/preferences';
  import LegalLink from '$lib/event/legal/LegalLink.svelte';
  import { themeText } from '$lib/event/theme-text';
  import { THEMES } from '$lib/event/themes';
  import { venue } from '$lib/event/venue.svelte';
  import { hub } from '$lib/net/hub.svelte';
  import { canChooseAssist } from '$lib/thrifty/ui/assist';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import KeyChooser from './KeyChooser.svelte';

  let { onclose }: { onclose: () => void } = $props();

  type Switch = 'assist' | 'highContrast' | 'reducedMotion' | 'dropCues';
  const themeNames = $derived(
    Object.fromEntries(Object.values(THEMES).map(({ name }) => [name, themeText(name)]))
  );

  function chooseTheme(chosen: string): void {
    hub.stored.update({ visiting: '' });
    venue.stored.update({ theme: Object.values(THEMES).find(({ name }) => name === chosen) });
  }

  void persistence.check();
</script>

{#snippet toggle(setting: Switch, label: string, help?: string)}
  <Toggle
    {label}
    {help}
    checked={preferences.current[setting]}
    onchange={(on) => preferences.update({ [setting]: on })}
  />
{/snippet}

<Dialog title="Settings" {onclose}>
  <Choice
    legend="Touch and mouse"
    options={{ drag: 'Drag', hold: 'Hold a side' }}
    value={preferences.current.touch}
    onchange={(touch) => preferences.update({ touch })}
  />
  <div>
    {#if canChooseAssist()}
      {@render toggle(
        'assist',
        'Assist',
        'Slower drops and more time. It has its own board, and wins no prize.'
      )}
    {/if}
    {@render toggle(
      'dropCues',
      'Audio cues for drops',
      'A tone from each drop’s side: higher is cheaper, a buzz means avoid, and a double beep is right above you.'
    )}
    {@render toggle('highContrast', 'High contrast')}
    {@render toggle('reducedMotion', 'Reduce motion')}
  </div>
  <Choice
    legend="Colours for colour blindness"
    options={{ standard: 'Off', redGreen: 'Red-green', blueYellow: 'Blue-yellow' }}
    value={preferences.current.palette}
    onchange={(palette) => preferences.update({ palette })}
  />
  <KeyChooser />
  {#if !venue.settings && venue.theme.subject}
    <!-- Another theme would also change what the game is about, so this says so. -->
    <button class="button" onclick={() => chooseTheme(THEMES.cloud.name)}>
      Leave this event’s look and subject
    </button>
  {:else if !venue.settings}
    <Choice legend="Theme" options={themeNames} value={venue.theme.name} onchange={chooseTheme} />
  {/if}
  {#if !venue.policy.remembersPlayer}
    <p class="soft">These settings last for your turn.</p>
  {:else}
    <p class="soft">
      {hub.address
        ? 'Scores stay on this device, unless you publish them.'
        : 'Scores stay on this device.'}
      {persistence.granted
        ? 'The browser has promised to keep them.'
        : 'The browser may clear them when space is short or after a week unused. Installing the app protects them.'}
    </p>
  {/if}
  <LegalLink />
  {#if venue.policy.letsPlayerLeave}
    <a class="button" href={asset('/third-party-notices.txt')} target="_blank" rel="external">
      Third-party licences
    </a>
  {/if}
</Dialog>
