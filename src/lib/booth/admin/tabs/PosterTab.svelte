<script lang="ts">
  import PublicAddress from '$lib/booth/admin/PublicAddress.svelte';
  import PracticeCode from '$lib/event/PracticeCode.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { GOAL } from '$lib/thrifty/title-text';
  import Logo from '$lib/thrifty/ui/title/Logo.svelte';
  import Poster from '$lib/thrifty/ui/title/Poster.svelte';

  const address = $derived(venue.settings?.publicAddress ?? '');
</script>

<section class="panel card screen-only">
  <h2>Practice poster</h2>
  <PublicAddress {address} />
  <button class="button primary" disabled={!address} onclick={() => print()}>Print</button>
</section>

{#if address}
  <article aria-label="Poster">
    <Logo />
    <div class="picture"><Poster /></div>
    <b>{GOAL}</b>
    <div class="qr"><PracticeCode /></div>
    <p>{address}</p>
  </article>
{/if}

<style>
  /* It keeps its colours on paper, and fits both A4 and Letter. */
  article {
    --text: #fff;
    --logo: min(4.6rem, 15vw);
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto auto / minmax(0, 1fr);
    justify-items: center;
    gap: 0.9rem;
    width: min(100%, 180mm);
    height: 245mm;
    margin: auto;
    padding: 2rem 1rem 1.2rem;
    border-radius: 1rem;
    background: radial-gradient(90% 60% at 50% 40%, var(--deep), var(--stage));
    color: #fff;
    text-align: center;
    break-inside: avoid;
  }
  .picture {
    width: 100%;
    min-height: 0;
  }
  b {
    font-size: 1.7rem;
  }
  .qr {
    width: 68mm;
    font-size: 1.3rem;
  }
</style>
