<script lang="ts">
  import { tick } from 'svelte';

  interface Props {
    label: string;
    text: string;
    /** The name of the button. */
    action: string;
    /** On a phone or tablet, opens the share sheet instead. */
    shares?: boolean;
    /** Shows the text only if it has to be copied by hand. */
    isCompact?: boolean;
  }

  let { label, text, action, shares = false, isCompact = false }: Props = $props();

  let field = $state<HTMLTextAreaElement>();
  let isByHand = $state(false);
  let outcome = $state.raw<{ of: string; note: string } | null>(null);

  async function shareOrCopy(): Promise<string> {
    if (shares && navigator.share && matchMedia('(pointer: coarse)').matches) {
      const fault = await navigator.share({ text }).catch((error: Error) => error);
      if (!fault || fault.name === 'AbortError') return '';
    }
    try {
      await navigator.clipboard.writeText(text);
      return 'Copied.';
    } catch {
      isByHand = true;
      await tick();
      field?.select();
      return 'This browser will not copy it for you. The text is selected, so copy it by hand.';
    }
  }
</script>

<div>
  {#if !isCompact || isByHand}<textarea
      class="field"
      aria-label={label}
      rows="1"
      readonly
      value={text}
      bind:this={field}></textarea>{/if}
  <button
    class="button primary"
    onclick={async () => (outcome = { of: text, note: await shareOrCopy() })}
  >
    {action}
  </button>
  <small class="soft" aria-live="polite">{outcome?.of === text ? outcome.note : ''}</small>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 0.4rem;
  }
  textarea {
    height: var(--target);
    overflow: hidden;
    color: var(--soft);
    line-height: calc(var(--target) - 4px);
    word-break: break-all;
    resize: none;
  }
  button:first-child,
  small {
    grid-column: 1 / -1;
  }
</style>
