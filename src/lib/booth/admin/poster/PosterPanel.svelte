<script lang="ts">
  import PublicAddress from '$lib/booth/admin/PublicAddress.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import PosterSheet from './PosterSheet.svelte';

  const address = $derived(venue.settings?.publicAddress ?? '');
  let shade = $state<'dark' | 'light'>('dark');
</script>

<div class="columns">
  <section class="panel card">
    <PublicAddress {address} />
    <Choice
      legend="Version"
      options={{ dark: 'Dark', light: 'Light, to save ink' }}
      value={shade}
      onchange={(chosen) => (shade = chosen)}
    />
    <button class="button primary" disabled={!address} onclick={() => print()}>Print</button>
    <small class="soft">
      It fills one page. Choose the paper, and portrait or landscape, when you print.
    </small>
  </section>
  {#if address}<PosterSheet {address} isLight={shade === 'light'} />{/if}
</div>
