<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { SHARE } from '$lib/ui/later-icons';
  import { canShareRuns } from './links';
  import ShareDialog from './ShareDialog.svelte';

  interface Props {
    replay: string;
    name: string;
    /** It is the player's own run, on a deal that they had not seen. */
    canHandIn: boolean;
    isIcon?: boolean;
  }

  let { replay, name, canHandIn, isIcon = false }: Props = $props();
  let isOpen = $state(false);
</script>

{#if canShareRuns()}
  <button
    class={['button', { icon: isIcon }]}
    aria-label={isIcon ? 'Share' : undefined}
    onclick={() => (isOpen = true)}
  >
    <Icon d={SHARE} />
    {#if !isIcon}{canHandIn ? 'Share or hand in' : 'Share'}{/if}
  </button>
{/if}
{#if isOpen}<ShareDialog {replay} {name} {canHandIn} onclose={() => (isOpen = false)} />{/if}
