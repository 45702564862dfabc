<script lang="ts">
  import QrCode from '$lib/ui/QrCode.svelte';
  import { practiceLink } from './practice-link';
  import { venue } from './venue.svelte';

  const link = $derived(practiceLink(venue.settings?.publicAddress ?? '', venue.theme));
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
