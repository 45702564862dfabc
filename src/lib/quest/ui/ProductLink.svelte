<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import type { Product } from '$lib/quest/rules/tuning';
  import { productText } from '$lib/quest/text';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { product }: { product: Product } = $props();

  const address = $derived(venue.brand?.productLinks?.[product]);
  const name = $derived(productText()[product].offer);
  let isShown = $state(false);
</script>

{#if address && !venue.policy.letsPlayerLeave}
  <!-- A link would lead a visitor out of the booth's app. -->
  <button class="button primary" onclick={() => (isShown = true)}>{name}</button>
  {#if isShown}
    <Dialog title={name} onclose={() => (isShown = false)}>
      {#await import('$lib/ui/QrCode.svelte') then { default: QrCode }}
        <QrCode text={address} label="QR code for {address}" />
      {/await}
      <small>This offer comes from the event’s organiser. It is not financial advice.</small>
    </Dialog>
  {/if}
{:else if address}
  <a class="button primary" href={address} target="_blank" rel="external sponsored noreferrer">
    {name}
  </a>
{/if}
