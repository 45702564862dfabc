<script lang="ts">
  import { hub } from '$lib/net/hub.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { addressWarning, practiceLink } from './practice-link';
  import { venue } from './venue.svelte';

  // A hub that only this network can reach is no use to a phone on its own data.
  const onHub = $derived(
    hub.address && (!addressWarning(hub.address) || hub.address === venue.settings?.publicAddress)
  );
  const link = $derived(
    practiceLink(
      venue.settings?.publicAddress ?? '',
      venue.theme,
      onHub ? { id: venue.eventId, hub: hub.address } : {}
    )
  );
</script>

{#if link}
  <figure>
    <QrCode text={link} label="Practice QR code" />
    <figcaption class="display">Scan to practise</figcaption>
  </figure>
{/if}

<style>
  figure {
    display: grid;
    gap: 0.4em;
    text-align: center;
  }
</style>
