<!-- A part that is needed now and then. Its content exists only while it is open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    hint: string;
    isOpen?: boolean;
    children: Snippet;
  }

  let { title, hint, isOpen = $bindable(false), children }: Props = $props();
  const id = $props.id();
</script>

<div class="stack">
  <button
    type="button"
    class="panel"
    aria-expanded={isOpen}
    aria-label={title}
    aria-describedby={id}
    onclick={() => (isOpen = !isOpen)}
  >
    <span><b>{title}</b> <small {id} class="soft">{hint}</small></span>
  </button>
  {#if isOpen}{@render children()}{/if}
</div>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: min(1rem, 5vw);
    min-height: var(--target);
    padding: 0.6rem min(1.2rem, 6vw) 0.6rem min(1rem, 5vw);
    text-align: start;
    cursor: pointer;
  }
  button::after {
    content: '';
    flex: none;
    width: 0.6rem;
    height: 0.6rem;
    border: solid var(--glow);
    border-width: 0 3px 3px 0;
    transform: rotate(45deg);
  }
  [aria-expanded='true'] {
    background: var(--deep);
  }
  [aria-expanded='true']::after {
    transform: rotate(225deg);
  }
</style>
