<script lang="ts">
  import { graphemesOf, MAX_NAME_LENGTH } from '$lib/core/names';
  import { takeFocus } from '$lib/ui/attachments';
  import Icon from '$lib/ui/Icon.svelte';
  import { ERASE } from '$lib/ui/later-icons';

  let { text = $bindable() }: { text: string } = $props();

  const LETTERS = [.../* @wc-ignore */ 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-'];

  function add(letter: string): void {
    if (graphemesOf(text).length < MAX_NAME_LENGTH) text += letter;
  }
</script>

<div role="group" aria-label="Letters">
  {#each LETTERS as letter, at (letter)}
    <button
      type="button"
      class="button"
      onclick={() => add(letter)}
      {@attach at === 0 && takeFocus}
    >
      {letter}
    </button>
  {/each}
  <!-- @wc-context: between words -->
  <button type="button" class="button space" onclick={() => add(' ')}>Space</button>
  <button
    type="button"
    class="button"
    aria-label="Delete"
    onclick={() => (text = graphemesOf(text).slice(0, -1).join(''))}
  >
    <Icon d={ERASE} />
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: 0.2rem;
  }
  .button {
    min-width: 0;
    min-height: 2rem;
    padding: 0;
    border-radius: 0.4rem;
  }
  .button:focus {
    background: var(--gold);
    color: var(--ink);
  }
  .space {
    grid-column: span 2;
    font-size: max(12px, 0.8rem);
  }
</style>
