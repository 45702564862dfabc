<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import type { OTHER_GAMES } from '$lib/event/games';

  interface Props {
    name: string;
    pitch: string;
    note?: string;
    /** The colour behind the picture. */
    tone?: string;
    /** A game on another page is a link, and a mode is a button. */
    path?: (typeof OTHER_GAMES)[keyof typeof OTHER_GAMES]['path'];
    onclick?: () => void;
    children: Snippet;
  }

  let { name, pitch, note, tone = 'var(--primary)', path, onclick, children }: Props = $props();
  const id = $props.id();
</script>

{#snippet face()}
  <span class="picture" style:--tone={tone}>{@render children()}</span>
  <span class="words">
    {name}
    <small {id} class="soft">{pitch}</small>
    {#if note}<span class="label">{note}</span>{/if}
  </span>
{/snippet}

<li>
  {#if path}
    <a class="button" aria-label={name} aria-describedby={id} href={resolve(path)}>
      {@render face()}
    </a>
  {:else}
    <button class="button" aria-label={name} aria-describedby={id} {onclick}>
      {@render face()}
    </button>
  {/if}
</li>

<style>
  li {
    flex: 1 1 8.2rem;
    min-width: 0;
  }
  .button {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 0;
    overflow: hidden;
    text-align: left;
  }
  .picture {
    display: block;
    height: 5.6rem;
    overflow: hidden;
    background:
      radial-gradient(closest-side, #ffffff4d, #0000),
      repeating-conic-gradient(#ffffff17 0 10deg, #0000 0 20deg), linear-gradient(#0000, #00000059),
      var(--tone);
  }
  .picture > :global(svg) {
    height: 100%;
    padding: 0.3rem;
    overflow: visible;
  }
  .words {
    display: grid;
    gap: 0.2rem;
    padding: 0.5rem 0.5rem 0.55rem;
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }
  small {
    font:
      500 max(12px, 0.72rem) / 1.2 system-ui,
      sans-serif;
  }
  .label {
    color: var(--gold);
    letter-spacing: 0;
  }
</style>
