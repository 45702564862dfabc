<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { dev } from '$app/environment';
  import { resolve } from '$app/paths';
  import { afterFirstScreen } from '$lib/device/first-screen';
  import { installer } from '$lib/device/install.svelte';
  import { lastInput } from '$lib/device/last-input.svelte';
  import { offline } from '$lib/device/offline.svelte';
  import { unlockSoundOnInput } from '$lib/device/sound';
  import { venue } from '$lib/event/venue.svelte';
  import { keeper } from '$lib/thrifty/runs/keeper.svelte';
  import '$lib/ui/tokens.css';

  let { children }: { children: Snippet } = $props();

  async function usePads(): Promise<void> {
    (await import('$lib/ui/pad-keys')).pollPads();
  }

  onMount(async () => {
    installer.watch();
    lastInput.watch();
    unlockSoundOnInput();
    await afterFirstScreen;
    if (navigator.getGamepads?.().some(Boolean)) void usePads();
    void keeper.recover();
    if (!dev) await offline.start(new URL(`${resolve('/')}sw.js`, location.href).href);
  });

  $effect(() => {
    for (const [name, colour] of Object.entries(venue.theme.colours)) {
      document.documentElement.style.setProperty(`--${name}`, colour);
    }
  });
</script>

<svelte:window ongamepadconnected={usePads} />

{@render children()}
