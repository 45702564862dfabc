<script lang="ts">
  import { currentLanguage } from '$lib/core/language';
  import { canShare, shareFile } from '$lib/device/share-file';
  import Icon from '$lib/ui/Icon.svelte';
  import { DOWNLOAD, SHARE } from '$lib/ui/later-icons';
  import { resultPicture, type SharedResult } from './picture';

  /** `message` goes with the picture, where the device has a share sheet. */
  let { game, name, daily, message }: SharedResult & { message: string } = $props();

  // Made beforehand, because a share sheet opens only straight from a tap.
  let file = $state.raw<File | null>(null);
  let isStale = $state(true);
  let hasFailed = $state(false);
  let address = $state('');

  $effect(() => {
    // The words are written after a wait, where the effect cannot see them.
    void currentLanguage();
    let isCurrent = true;
    isStale = true;
    resultPicture({ game, name, daily }).then(
      (made) => isCurrent && ([file, isStale, hasFailed] = [made, false, false]),
      () => isCurrent && (hasFailed = true)
    );
    return () => (isCurrent = false);
  });

  $effect(() => {
    if (!file) return;
    const made = (address = URL.createObjectURL(file));
    return () => URL.revokeObjectURL(made);
  });
</script>

{#if hasFailed}
  <p class="problem" role="alert">The picture could not be made, but you can send the link.</p>
{:else}
  {const hasSheet = $derived(!!file && canShare(file))}
  <div>
    {#if address}<img src={address} alt="Your result" />{/if}
  </div>
  <button class="button go" disabled={isStale} onclick={() => file && shareFile(file, message)}>
    <Icon d={hasSheet ? SHARE : DOWNLOAD} />
    {hasSheet ? 'Send picture and link' : 'Save picture'}
  </button>
{/if}

<style>
  div {
    width: min(100%, var(--code-size));
    aspect-ratio: 1;
    margin: auto;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--wash);
  }
  img {
    display: block;
    width: 100%;
  }
</style>
