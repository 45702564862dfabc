<script lang="ts" module>
  import type { Component } from 'svelte';

  export type TitleDialog = Component<{ onclose: () => void }>;
</script>

<script lang="ts">
  import { resolve } from '$app/paths';
  import { installer } from '$lib/device/install.svelte';
  import { preferences } from '$lib/device/preferences';
  import { venue } from '$lib/event/venue.svelte';
  import OpenLink from '$lib/thrifty/ui/share/OpenLink.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import InstallSteps from '$lib/ui/InstallSteps.svelte';
  import LanguageDialog from '$lib/ui/LanguageDialog.svelte';
  import { CHART, DOWNLOAD, GLOBE, HELP, LOCK, SCAN, SLIDERS } from '$lib/ui/later-icons';
  import Toggle from '$lib/ui/Toggle.svelte';
  import Help from './Help.svelte';
  import Settings from './Settings.svelte';

  /** `onopen` puts another dialog in this one's place. */
  let { onopen, onclose }: { onopen: (dialog: TitleDialog) => void; onclose: () => void } =
    $props();
</script>

{#snippet item(name: string, icon: string, onclick: () => unknown)}
  <button class="button" {onclick}><Icon d={icon} /> {name}</button>
{/snippet}

<Dialog title="Menu" {onclose}>
  <nav>
    {@render item('Guide', HELP, () => onopen(Help))}
    {@render item('Settings', SLIDERS, () => onopen(Settings))}
    {@render item('Language', GLOBE, () => onopen(LanguageDialog))}
    {#if venue.policy.remembersPlayer}
      <a class="button" href={resolve('/progress/')}><Icon d={CHART} /> Progress</a>
    {/if}
    {#if venue.policy.letsPlayerLeave}
      {@render item('Open a link', SCAN, () => onopen(OpenLink))}
      {#if installer.canInstall}
        {@render item('Install', DOWNLOAD, () => installer.prompt() || onopen(InstallSteps))}
      {/if}
      <a class="button" href={resolve('/admin/')}><Icon d={LOCK} /> Backup and booth set-up</a>
    {/if}
    <Toggle
      label="Sound"
      checked={!preferences.current.muted}
      onchange={(on) => preferences.update({ muted: !on })}
    />
  </nav>
</Dialog>

<style>
  nav {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  .button {
    justify-content: start;
    gap: 0.7em;
    min-height: max(44px, 3rem);
    text-align: left;
  }
  .button :global(svg) {
    color: var(--glow);
  }
</style>
