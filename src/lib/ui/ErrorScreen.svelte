<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    children: Snippet;
    /** What can be done about it. Without this, a reload is offered. */
    actions?: Snippet;
  }

  let { title, children, actions }: Props = $props();
</script>

<div class="screen">
  <section class="panel">
    <h1>{title}</h1>
    <p role="alert">{@render children()}</p>
    {#if actions}
      {@render actions()}
    {:else}
      <button class="button primary" onclick={() => location.reload()}>Reload</button>
    {/if}
  </section>
</div>

<style>
  .screen {
    display: grid;
  }
  section {
    display: grid;
    gap: 0.9rem;
    width: min(24rem, 100vw - 1.5rem);
    margin: auto;
    padding: 1.2rem;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 1.5rem;
  }
</style>
