<script lang="ts">
  import { testHook } from '$lib/device/test-hook';
  import { venue } from '$lib/event/venue.svelte';
  import ReviewDialog from '$lib/thrifty/ui/coach/ReviewDialog.svelte';
  import Publish from '$lib/thrifty/ui/hub/Publish.svelte';
  import ShareButton from '$lib/thrifty/ui/share/ShareButton.svelte';
  import { replayOf } from './replay-of';

  let { id, name }: { id: string; name: string } = $props();

  let replay = $state<string>();
  let isOpen = $state(false);
  $effect(() => void replayOf(id).then((found) => (replay = found)));
</script>

<!-- Saving a name leaves the result screen, so this is the way back to its coach. -->
{#if replay}
  <button class="button" onclick={() => (isOpen = true)}>Last game</button>
  {#if isOpen}
    <ReviewDialog title="Your last game" {replay} onclose={() => (isOpen = false)}>
      {#snippet children(coaching)}
        {#if !testHook.isOn && !testHook.debug}<Publish {id} />{/if}
        <ShareButton replay={coaching.replay} {name} canHandIn={!venue.policy.takesPrizeEntries} />
      {/snippet}
    </ReviewDialog>
  {/if}
{/if}
