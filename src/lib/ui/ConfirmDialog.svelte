<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    action: string;
    /** The class of the action's button. */
    tone?: 'primary' | 'danger';
    warnings?: string[];
    onyes: () => unknown;
    /** For an action that can fail while the dialog is still open. */
    explain?: (error: unknown) => string;
    onclose: () => void;
    children: Snippet;
  }

  let {
    title,
    action,
    tone = 'primary',
    warnings = [],
    onyes,
    explain,
    onclose,
    children
  }: Props = $props();
  let problem = $state('');

  async function confirm(): Promise<void> {
    try {
      await onyes();
    } catch (error) {
      if (!explain) throw error;
      problem = explain(error);
    }
  }
</script>

<Dialog {title} {onclose}>
  {#each warnings as warning, at (at)}<p class="warning">{warning}</p>{/each}
  <p>{@render children()}</p>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div>
    <button class="button {tone}" onclick={confirm}>{action}</button>
    <button class="button" onclick={onclose}>Cancel</button>
  </div>
</Dialog>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  button {
    flex: auto;
  }
</style>
