<script lang="ts">
  import Icon from './Icon.svelte';
  import LanguageDialog from './LanguageDialog.svelte';
  import { GLOBE } from './later-icons';

  /** For a screen that opens its dialogs itself. */
  let { onopen }: { onopen?: () => void } = $props();

  let isOpen = $state(false);
</script>

<button class="button icon" aria-label="Language" onclick={onopen ?? (() => (isOpen = true))}>
  <Icon d={GLOBE} />
</button>
{#if isOpen}<LanguageDialog onclose={() => (isOpen = false)} />{/if}
