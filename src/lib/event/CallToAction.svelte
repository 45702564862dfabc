<!-- The organiser's invitation: a link on a player's own device, and a QR code where they may not leave. -->
<script lang="ts">
  import QrCode from '$lib/ui/QrCode.svelte';
  import { venue } from './venue.svelte';

  let { asCode = !venue.policy.letsPlayerLeave }: { asCode?: boolean } = $props();

  const call = $derived(venue.brand?.callToAction);
</script>

{#if call && asCode}
  <figure class="panel">
    <QrCode text={call.link} label="QR code: {call.words}" correction="low" />
    <figcaption>
      <b><bdi>{call.words}</bdi></b>
      <span class="soft">Scan it with your phone.</span>
    </figcaption>
  </figure>
{:else if call}
  <a class="button primary" href={call.link} target="_blank" rel="external noopener noreferrer">
    <bdi>{call.words}</bdi>
  </a>
{/if}

<style>
  figure {
    display: grid;
    grid-template-columns: var(--code-size, 5.6rem) minmax(0, 1fr);
    align-items: center;
    gap: 0.7rem;
    padding: 0.35rem;
    text-align: start;
  }
  figcaption {
    display: grid;
    gap: 0.2rem;
  }
  figure,
  a {
    overflow-wrap: anywhere;
  }
</style>
