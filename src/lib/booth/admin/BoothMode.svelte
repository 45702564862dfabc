<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { lock } from '$lib/booth/kiosk/lock.svelte';
  import { preferences } from '$lib/device/preferences';
  import { venue } from '$lib/event/venue.svelte';

  function start(): Promise<void> {
    const booth = { ...preferences.current, name: '', lastRunId: '' };
    venue.stored.update({ booth, isManaged: true });
    return goto(resolve('/'));
  }
</script>

<section class="panel card">
  {#if venue.isBoothModeOn}
    <h2>Booth mode is on</h2>
    <button class="button" onclick={() => venue.stored.update({ booth: null })}>
      End booth mode
    </button>
  {:else}
    <h2>Booth mode is off</h2>
    <button class="button go" disabled={!lock.hasPin} onclick={start}>Start booth mode</button>
  {/if}
  <p class="soft">
    {#if !lock.hasPin}Set a PIN first, under “Before the day”.{/if}
    Each visitor starts with the sound and settings that the game has when you start booth mode. To come
    back here, hold the game’s logo for two seconds, or press Alt+Shift+O.
  </p>
</section>
