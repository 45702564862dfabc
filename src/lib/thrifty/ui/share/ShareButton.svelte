<script lang="ts">
  import type { DailyResult } from '$lib/thrifty/progress/daily';
  import Icon from '$lib/ui/Icon.svelte';
  import { SHARE } from '$lib/ui/later-icons';
  import { canShareRuns } from './links';
  import ShareDialog from './ShareDialog.svelte';

  interface Props {
    replay: string;
    name: string;
    /** It is the player's own run, on a deal that they had not seen. */
    canHandIn: boolean;
    /** For the day's counted try, once its grid is known. */
    daily?: DailyResult | null;
    isIcon?: boolean;
    disabled?: boolean;
  }

  let { replay, name, canHandIn, daily = null, isIcon = false, disabled }: Props = $props();
  let isOpen = $state(false);
</script>

{#if canShareRuns()}
  <button
    class={['button', { icon: isIcon }]}
    aria-label={isIcon ? 'Share' : undefined}
    {disabled}
    onclick={() => (isOpen = true)}
  >
    <Icon d={SHARE} />
    {#if !isIcon}Share{/if}
  </button>
{/if}
{#if isOpen}<ShareDialog
    {replay}
    {name}
    {canHandIn}
    {daily}
    onclose={() => (isOpen = false)}
  />{/if}
