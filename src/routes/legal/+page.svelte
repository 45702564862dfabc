<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import LegalPages from '$lib/event/legal/LegalPages.svelte';
  import { venue } from '$lib/event/venue.svelte';

  const home = (): Promise<void> => goto(resolve('/'));
</script>

<svelte:head><title>Privacy and terms · {venue.title}</title></svelte:head>

<main>
  <!-- A keyboard can only scroll what it can reach. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div tabindex="0">
    <article class="panel">
      <header>
        <h1>Privacy and terms</h1>
        <button class="button" onclick={home}>Back to {venue.title}</button>
      </header>
      <LegalPages />
    </article>
  </div>
  <IdleReset onreset={home} atLeastSeconds={120} />
</main>

<style>
  div {
    position: fixed;
    inset: var(--safe);
    padding: 0.75rem;
    overflow-y: auto;
    outline-offset: -4px;
  }
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    max-width: 46rem;
    margin: auto;
    padding: 1rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
  }
  h1 {
    font-size: 1.6rem;
  }
</style>
